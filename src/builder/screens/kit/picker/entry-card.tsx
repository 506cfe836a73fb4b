import type { ReactElement, ReactNode } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { isWithin } from '#core/engine/problems.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { OriginBadge } from '#builder/screens/kit/origin-badge.tsx';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';
import type { Picker } from './use-picker.ts';
import { isError } from '#core/engine/severity.ts';

interface EntryCardProps {
  picker: Picker;
  entry: Entry;
  /** At the right of the name. */
  action?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of anything that can be picked: lit once the character has it, red while it breaks a rule. */
export function EntryCard({ picker, entry, action, wide, children }: EntryCardProps): ReactElement {
  const { problems } = useSheet();
  const isOwned = useViewedLevel().sheet.traits.some(({ id }) => id === entry.id);
  const taken = picker.takenOf(entry);
  const isBroken = problems.some(
    (problem) => isError(problem) && taken.some((one) => isWithin(problem.path, one.path)),
  );
  return (
    <article
      {...useKeptFocus(taken.length)}
      aria-label={entry.name}
      className={classes(
        'panel flex flex-col gap-2.5 p-3.5',
        wide && 'col-span-full',
        isBroken ? 'border-bad' : isOwned && 'border-accent',
      )}
    >
      <div className="flex gap-3">
        {entry.icon && <Icon name={entry.icon} className="mt-0.5 size-8 text-accent" />}
        <div className="min-w-0 flex-1">
          <div className="flex items-start justify-between gap-3">
            <h3 className="min-w-0 font-semibold">
              <span className="mr-2">{entry.name}</span>
              <Citation page={entry.page} rulings={entry.rulings} /> <OriginBadge id={entry.id} />
            </h3>
            {action}
          </div>
          <p className="mt-0.5 text-[0.8125rem] leading-snug text-muted">{entry.summary}</p>
        </div>
      </div>
      {children}
    </article>
  );
}
