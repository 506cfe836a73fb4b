import type { ReactElement } from 'react';
import type { TechnologyOffer } from '#systems/technology/offers.ts';
import { formatCredits } from '#core/rules/format.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { classes } from '#ui/classes.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import type { Fault } from '#core/engine/sheet.ts';

/** Only the price can lock a change: any other fault is the pick's already, and must not stop it being mended. */
export function priceLocks({ locks }: TechnologyOffer, what: string): Fault[] {
  return locks
    .filter(({ code }) => code === 'overspent')
    .map((lock) => ({ ...lock, message: `${what}: ${lock.message}` }));
}

interface GradeChipsProps {
  entry: EntryOf<'technology'>;
  /** One for each grade. */
  offers: TechnologyOffer[];
  grade: number;
  /** Nothing is bought yet, so the chosen grade must not look owned. */
  tentative?: boolean;
  onChoose: (grade: number) => void;
}

export function GradeChips({ entry, offers, grade, tentative, onChoose }: GradeChipsProps): ReactElement | undefined {
  if (offers.length < 2) return undefined;
  const grades = offers.map((offer, index) => {
    const name = entry.gradeNames?.[index] ?? `Grade ${index + 1}`;
    const isChosen = index + 1 === grade;
    return { name, isChosen, line: offer.line, locks: isChosen ? [] : priceLocks(offer, name) };
  });
  return (
    <>
      <div role="group" aria-label={`Grade of ${entry.name}`} className="grid auto-cols-fr grid-flow-col gap-1.5">
        {grades.map(({ name, isChosen, line, locks }, index) => (
          <Chip
            key={name}
            state={isChosen ? 'chosen' : locks.length > 0 ? 'locked' : 'open'}
            className={classes(tentative && isChosen && 'bg-accent-soft! text-accent!')}
            detail={
              <>
                {line.techPoints} TP<span className="@max-lg:hidden"> ·</span>{' '}
                <span className="whitespace-nowrap @max-lg:block">{formatCredits(line.price.total)}</span>
              </>
            }
            onPress={() => onChoose(index + 1)}
          >
            {name}
          </Chip>
        ))}
      </div>
      <Locks locks={grades.flatMap(({ locks }) => locks)} />
    </>
  );
}
