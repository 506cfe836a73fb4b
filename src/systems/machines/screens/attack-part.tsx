import type { ReactElement } from 'react';
import { shipPartOf } from '#play/attack/ship-parts.ts';
import { harmsIn } from '#systems/machines/play/damage/harm.ts';
import { HullPlan } from './ship-sheet/hull-plan.tsx';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import type { PickerProps, Pickers } from '#play/screens/attack/choices.tsx';

/** The target's diagram, where it is known, and its parts as chips. */
function ShipPartPicker({ attack, group: { label, choices }, onChange }: PickerProps): ReactElement {
  const { ship, vitals } = attack.defender;
  const picked = shipPartOf(attack)?.key;
  const harms = ship ? harmsIn(attack.rules, ship, vitals) : [];
  const hint =
    choices.find(({ isOn }) => isOn)?.hint ?? 'It takes half of its life left, in one hit, to force a critical.';
  return (
    <div className="min-w-0 space-y-1 sm:row-span-2">
      {ship && (
        <HullPlan
          ship={ship}
          className="max-h-32 w-full"
          marks={harms}
          picked={picked}
          onPick={(part) => onChange({ shipPart: part === picked ? undefined : part })}
        />
      )}
      <ChipRow label={label} hint={hint} isWide>
        <Chip isOn={!picked} className="basis-2/5" onClick={() => onChange({ shipPart: undefined })}>
          Anywhere
        </Chip>
        {choices.map(({ id, label: name, isOn, amount, change }) => (
          <Chip
            key={id}
            {...{ isOn, amount }}
            className="basis-2/5"
            note={harms.some(({ part, kind }) => part === id && kind === 'damaged') && 'Damaged'}
            onClick={() => onChange(change)}
          >
            {name}
          </Chip>
        ))}
      </ChipRow>
    </div>
  );
}

export const pickers: Pickers = { 'ship-part': ShipPartPicker };
