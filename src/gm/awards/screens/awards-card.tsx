import { ChevronRight, Share2, Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { formatCredits, oneLine } from '#core/rules/format.ts';
import type { Share } from '#documents/exchange/award-file.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { awards, awardsOn, type FiledAward } from '#gm/awards/awards.ts';
import { type Match, shareFor } from '#gm/awards/match.ts';
import { dateText, MATCH_WORDS } from '#gm/awards/words.ts';
import type { Case } from '#gm/review/case.ts';
import { useDesk } from '#gm/review/screens/use-desk.ts';
import { Unopened } from '#gm/screens/desk-parts.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { reviewLink } from '#ui/links.ts';
import { giveAgain, remove, withdraw } from './actions.ts';
import { AwardButton } from './award-button.tsx';
import { ShareAward } from './share-award.tsx';
import { ShareList } from './share-list.tsx';

const SHOWN_AT_FIRST = 5;

/** How a share stands on the latest sheet that the GM has. */
function uptakeOf({ record }: FiledAward, share: Share, cases: Case[]): { one?: Case; match?: Match } {
  const theirs = cases.filter((one) => shareFor(record, one) === share);
  const one = theirs.find(({ id }) => id === record.to[share.key]?.review) ?? theirs[0];
  return { one, match: one?.awards.find(({ awardId }) => awardId === record.award.id) };
}

function Uptake({ one, match }: ReturnType<typeof uptakeOf>): ReactElement | undefined {
  if (!one) return <Badge className="shrink-0">No longer in Review</Badge>;
  if (!match) return undefined;
  const { label, tone } = MATCH_WORDS[match.state];
  return (
    <Link href={reviewLink(one.id)} className="flex min-h-11 max-w-1/2 shrink-0 items-center sm:min-h-6">
      <Badge tone={tone}>
        {match.state === 'matches' ? 'Taken up' : match.state === 'withdrawn' ? 'Still on their sheet' : label}
      </Badge>
    </Link>
  );
}

function AwardRow({ filed, cases }: { filed: FiledAward; cases: Case[] }): ReactElement {
  const { award, withdrawnAt, purse } = filed.record;
  const [isSharing, setSharing] = useState(false);
  const matches = award.shares.flatMap((share) => uptakeOf(filed, share, cases).match ?? []);
  const taken = matches.filter(({ state }) => state !== 'waiting').length;
  const isAmiss = matches.some(({ state, isApproved }) => MATCH_WORDS[state].tone === 'bad' && !isApproved);
  const isStanding = withdrawnAt === undefined;
  return (
    <li aria-label={award.name}>
      <details className="group/award">
        <summary className="flex min-h-11 list-none items-center gap-2 py-1.5">
          <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open/award:rotate-90" />
          <span className="min-w-0 grow wrap-anywhere">
            <bdi className="mr-1 font-semibold">{award.name}</bdi>{' '}
            <span className="text-xs whitespace-nowrap text-muted">{dateText(award)}</span>
          </span>
          <Badge
            className="max-w-1/2 shrink-0"
            tone={isAmiss ? 'bad' : isStanding && taken === award.shares.length ? 'good' : 'neutral'}
          >
            {isAmiss ? 'Needs a look' : isStanding ? `${taken} of ${award.shares.length} taken up` : 'Withdrawn'}
          </Badge>
        </summary>
        <div className="space-y-2 pb-3 sm:pl-6">
          <ShareList award={award} aside={(share) => <Uptake {...uptakeOf(filed, share, cases)} />} />
          {isStanding && purse && <p className="text-muted">{formatCredits(purse)} went to the party’s purse.</p>}
          <div className="flex flex-wrap gap-2 max-sm:*:min-h-11">
            <Button size="sm" onClick={() => (isStanding ? setSharing(true) : giveAgain(filed))}>
              {isStanding ? <Share2 /> : <Undo2 />} {isStanding ? 'Share again' : 'Give it after all'}
            </Button>
            <Button size="sm" onClick={() => (isStanding ? withdraw(filed) : remove(filed.id, oneLine(award.name)))}>
              {isStanding ? <Undo2 /> : <Trash2 />} {isStanding ? 'Withdraw' : 'Delete'}
            </Button>
          </div>
        </div>
      </details>
      {isSharing && <ShareAward award={award} onClose={() => setSharing(false)} />}
    </li>
  );
}

/** The open desk's awards, with who has taken each up, as far as their returned sheets show. */
export function AwardsCard(): ReactElement {
  const { deskId, cases } = useDesk();
  const entries = useDocuments(awards);
  const all = awardsOn(deskId, entries);
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? all : all.slice(0, SHOWN_AT_FIRST);
  return (
    <Card title="Awards" note={all.length > 0 && 'Taken up, by the sheets in Review'}>
      {all.length === 0 && <p className="text-muted">Give experience, credits and items as one link for the party.</p>}
      <ul className="divide-y divide-line/60">
        {shown.map((filed) => (
          <AwardRow key={filed.id} filed={filed} cases={cases} />
        ))}
      </ul>
      {entries.map(
        (entry) =>
          'unreadable' in entry && (
            <Unopened
              key={entry.id}
              what="An award"
              {...entry}
              kind="award"
              onRemove={() => remove(entry.id, 'the award')}
            />
          ),
      )}
      <div className="mt-2 mb-1 flex flex-wrap gap-2">
        <AwardButton />
        {shown.length < all.length && (
          <Button variant="ghost" onClick={() => setWhole(true)}>
            Show all {all.length}
          </Button>
        )}
      </div>
    </Card>
  );
}
