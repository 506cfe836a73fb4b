import { type ReactElement, useId, useState } from 'react';
import type { Edit } from '#core/advice/edit.ts';
import type { Goal } from '#core/advice/unlock/goal.ts';
import type { Offer } from '#core/engine/offers.ts';
import { classes } from '#ui/classes.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import type { Fault } from '#core/engine/sheet.ts';

export interface ChipOffer {
  label: string;
  detail: string;
  offer: Offer;
  goal?: Goal;
  state?: 'chosen' | 'owned';
  option: Edit;
}

/** Grades or choices side by side. Under them stands why the focused one, or else the first, is locked. */
export function ChipRow({ label, chips }: { label: string; chips: ChipOffer[] }): ReactElement {
  const [focused, setFocused] = useState<number>();
  const id = useId();
  const locked = chips.filter(({ state, offer }) => !state && offer.locks.length > 0);
  const explained = locked.find((chip) => chips.indexOf(chip) === focused) ?? locked[0];
  const named = (lock: Fault): Fault =>
    lock.predicate ? { ...lock, message: `${explained?.label}: it ${lock.predicate}` } : lock;
  return (
    <div className="space-y-2">
      <div
        role="group"
        aria-label={label}
        className={classes(
          'grid gap-1.5',
          chips.length > 7 ? 'grid-cols-2 @md:grid-cols-4' : 'grid-cols-[repeat(auto-fit,minmax(6.25rem,1fr))]',
        )}
      >
        {chips.map((chip, index) => (
          <Chip
            key={chip.label}
            state={chip.state ?? (locked.includes(chip) ? 'locked' : 'open')}
            detail={chip.detail}
            aria-describedby={chip === explained ? id : undefined}
            option={chip.option}
            onFocusCapture={() => setFocused(index)}
            className="px-1!"
          >
            {chip.label}
          </Chip>
        ))}
      </div>
      <Locks id={id} goal={explained?.goal} locks={explained?.offer.locks.map(named) ?? []} />
      <PreviewButton
        name={label}
        options={chips.filter(({ state }) => !state).map(({ option }) => option)}
        className="-my-1"
      />
    </div>
  );
}
