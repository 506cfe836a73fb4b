import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { HomeCard, ROW, ROW_TITLE } from '#gm/home/screens/home-card.tsx';
import type { Case } from '#gm/review/case.ts';
import { About, Standing } from '#gm/review/screens/case-summary.tsx';
import { Carried, PartyRest } from '#play/encounter/screens/carried.tsx';
import { buttonClass } from '#ui/button.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { reviewLink } from '#ui/links.ts';

/** `others` counts those under review who are not in it. */
export function PartyCard({ party, others }: { party: Case[]; others: number }): ReactElement {
  const isEmpty = party.length === 0;
  const [href, label] = !isEmpty
    ? ['/party', 'Side by side']
    : others > 0
      ? ['/party', 'Choose who is in']
      : ['/review', 'Add characters'];
  return (
    <HomeCard
      title="Party"
      empty={isEmpty && 'Nobody is in it yet. Your players send you their characters as a link, a file or a PDF.'}
      actions={
        <Link href={href} className={buttonClass({ size: 'sm' })}>
          {label}
        </Link>
      }
    >
      <ul className="grid gap-x-6 empty:hidden @xl:grid-cols-2">
        {party.map((one) => (
          <li key={one.id} className={`${ROW} min-w-0 items-start!`}>
            <Emblem
              portrait={one.character.portrait}
              icon={one.sheet.race?.icon}
              of={one.character}
              className="size-12"
            />
            <div className="min-w-0 grow space-y-0.5 text-[0.8125rem]">
              <Link href={reviewLink(one.id)} className={`${ROW_TITLE} text-sm`}>
                {one.name}
              </Link>
              <About one={one} />
              <Standing one={one} />
              <Carried id={one.id} />
            </div>
          </li>
        ))}
      </ul>
      {!isEmpty && <PartyRest />}
    </HomeCard>
  );
}
