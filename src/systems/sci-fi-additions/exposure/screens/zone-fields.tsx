import type { ReactElement } from 'react';
import { counted } from '#core/rules/format.ts';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';
import type { State } from '#systems/sci-fi-additions/schema.ts';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { stateIn } from '#systems/sci-fi-additions/stored.ts';
import { gearAgainst, NONE, type Protection } from '#systems/sci-fi-additions/exposure/protection.ts';
import type { Zone } from '#systems/sci-fi-additions/exposure/schema.ts';
import { LONGEST_INTERVAL } from '#systems/sci-fi-additions/exposure/zones.ts';

const RESISTANCES = { [NONE]: 'None', partial: 'Partial', full: 'Full' };

interface ZoneFieldsProps extends InPlay {
  zone: Zone;
  protection: Protection;
  /** Finds the same zone in a draft. */
  within: (state: State) => Zone | undefined;
  /** For the log. Without it, changes are not logged. */
  name?: string;
}

function verdictOn({ resistance, source }: Protection, { minutes = 0 }: Zone): string {
  if (resistance === 'full') return `${source ?? 'Full resistance'} keeps it out.`;
  const loss = `You lose 1 VIT every ${minutes > 1 ? counted(minutes, 'minute') : minutes === 1 ? 'minute' : 'round'}.`;
  return resistance === 'partial' ? `${loss} Partial resistance is no help.` : loss;
}

export function ZoneFields({ fighter, zone, protection, within, name }: ZoneFieldsProps): ReactElement {
  function change(recipe: (found: Zone) => void, what: string): void {
    fighter.change(
      (draft) => {
        const found = within(stateIn(draft));
        if (found) recipe(found);
      },
      name && `${name}: ${what}`,
    );
  }
  function setMinutes(minutes: number | undefined): void {
    change(
      (found) => {
        delete found.elapsed;
        if (minutes) found.minutes = minutes;
        else delete found.minutes;
      },
      `every ${minutes ? counted(minutes, 'minute') : 'round'}`,
    );
  }
  function setResistance(resistance: string): void {
    change(
      (found) => {
        if (resistance) found.resistance = resistance;
        else delete found.resistance;
      },
      `resistance ${resistance || 'from gear'}`,
    );
  }
  return (
    <div className="space-y-1.5">
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          label="Interval in minutes"
          placeholder="Every round"
          max={LONGEST_INTERVAL}
          value={zone.minutes}
          onChange={setMinutes}
        />
        <Select
          label="Resistance"
          options={[
            { value: '', label: `Gear: ${gearAgainst(fighter, zone.type).resistance}` },
            ...Object.entries(RESISTANCES).map(([value, label]) => ({ value, label })),
          ]}
          value={zone.resistance ?? ''}
          onChange={(event) => setResistance(event.target.value)}
        />
      </div>
      <p className={`text-xs wrap-anywhere ${protection.resistance === 'full' ? 'text-good' : 'text-warn'}`}>
        {verdictOn(protection, zone)}
      </p>
    </div>
  );
}
