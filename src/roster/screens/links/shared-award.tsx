import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { Character } from '#core/character/schema.ts';
import { oneLine } from '#core/rules/format.ts';
import { type Award, checkAward } from '#documents/exchange/award-file.ts';
import { findCharacter } from '#documents/library.ts';
import { LoadingScreen, MessageScreen } from '#documents/screens/message-screen.tsx';
import { TopBar } from '#documents/screens/top-bar.tsx';
import { useRoster } from '#documents/screens/use-roster.ts';
import { claimsOn } from '#gm/awards/claims.ts';
import { takenMark } from '#gm/awards/marks.ts';
import { ShareList } from '#gm/awards/screens/share-list.tsx';
import { dateText } from '#gm/awards/words.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { OwnShare } from './own-share.tsx';

/** Every person in the roster that can be opened, in step with other tabs. Undefined while they load. */
function usePeople(): Character[] | undefined {
  const entries = useRoster()?.entries;
  const [people, setPeople] = useState<Character[]>();
  useEffect(() => {
    if (!entries) return undefined;
    let isWanted = true;
    const latestFirst = entries.filter(({ standalone }) => !standalone).toSorted((a, b) => b.updatedAt - a.updatedAt);
    void Promise.all(latestFirst.map(({ id }) => findCharacter(id).catch(() => undefined))).then(
      (found) => isWanted && setPeople(found.flatMap((one) => (one && 'character' in one ? one.character : []))),
    );
    return () => void (isWanted = false);
  }, [entries]);
  return people;
}

function AwardPage({ award }: { award: Award }): ReactElement {
  usePageTitle(`Award · ${oneLine(award.name)}`);
  const people = usePeople();
  /** The shares that the player has said are theirs, though no character here looks like it. */
  const [claimed, setClaimed] = useState<string[]>([]);
  if (!people) return <LoadingScreen />;
  const free = people.filter((one) => !takenMark(one, award));
  const claims = claimsOn(award, people).map(({ share, characters }) => ({
    share,
    characters: characters.length === 0 && claimed.includes(share.key) ? free : characters,
  }));
  const own = claims.filter(({ characters }) => characters.length > 0);
  const others = claims.filter(({ characters }) => characters.length === 0).map(({ share }) => share);
  return (
    <>
      <TopBar />
      <main className="mx-auto max-w-2xl p-3 pb-10 sm:pt-10">
        <div className="panel space-y-5 bg-linear-to-br from-accent-soft/70 to-panel to-35% p-4 sm:p-7">
          <div>
            <p className="eyebrow">An award from your GM · {dateText(award)}</p>
            <h1 className="font-display text-2xl font-bold wrap-break-word sm:text-3xl">{award.name}</h1>
          </div>
          {own.length === 0 && (
            <Notice tone="todo">
              None of these characters is in this browser. Open the link where you keep yours, or import it under{' '}
              <Link href="/" className="link">
                Your characters
              </Link>{' '}
              and open the link again.
            </Notice>
          )}
          {own.map((claim) => (
            <OwnShare key={claim.share.key} award={award} {...claim} />
          ))}
          {others.length > 0 && (
            <section>
              <h2 className="eyebrow">{own.length > 0 ? 'The others' : 'Who gets what'}</h2>
              <ShareList
                award={award}
                shares={others}
                aside={({ key, name }) =>
                  free.length > 0 && (
                    <Button
                      size="sm"
                      variant={own.length > 0 ? 'ghost' : 'outline'}
                      className="max-sm:min-h-11"
                      aria-label={`This is mine: ${oneLine(name)}`}
                      onClick={() => setClaimed([...claimed, key])}
                    >
                      This is mine
                    </Button>
                  )
                }
              />
            </section>
          )}
        </div>
      </main>
    </>
  );
}

/** What an award's link opens. Looking stores nothing. */
export function SharedAward({ data }: { data: unknown }): ReactElement {
  const reading = useMemo(() => checkAward(data), [data]);
  if ('data' in reading) return <AwardPage award={reading.data} />;
  return <MessageScreen title="This link cannot be opened">{reading.unreadable}</MessageScreen>;
}
