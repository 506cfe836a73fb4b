import type { ReactElement } from 'react';
import { counted } from '#core/rules/format.ts';
import { NumberField } from '#ui/number-field.tsx';
import { optionsFrom, Select } from '#ui/select.tsx';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { NONE, type Protection, protectionIn } from '#systems/sci-fi-additions/exposure/protection.ts';
import type { Zone } from '#systems/sci-fi-additions/exposure/schema.ts';
import { LONGEST_INTERVAL, type Place } from '#systems/sci-fi-additions/exposure/zones.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { RESISTANCES } from '#systems/sci-fi-additions/kit/schema.ts';

interface ZoneFieldsProps extends InPlay {
  place: Place;
  zone: Zone;
  /** For the log. Without it, changes are not logged. */
  name?: string;
}

function verdictOn({ resistance, source }: Protection, { minutes = 0 }: Zone): string {
  if (resistance === 'full') return `${source ?? 'Full resistance'} keeps it out.`;
  const loss = `You lose 1 VIT every ${minutes > 1 ? counted(minutes, 'minute') : minutes === 1 ? 'minute' : 'round'}.`;
  return resistance === 'partial' ? `${loss} Partial resistance is no help.` : loss;
}

export function ZoneFields({ fighter, place, zone, name }: ZoneFieldsProps): ReactElement {
  const protection = protectionIn(fighter, zone);
  const set = (changes: Partial<Zone>, what: string): void =>
    fighter.send(sciFi.setZone(place, zone.type, changes), name && `${name}: ${what}`);
  return (
    <div className="space-y-1.5">
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          label="Interval in minutes"
          placeholder="Every round"
          max={LONGEST_INTERVAL}
          value={zone.minutes}
          onChange={(minutes = 0) => set({ minutes }, `every ${minutes ? counted(minutes, 'minute') : 'round'}`)}
        />
        <Select
          label="Resistance"
          placeholder={`Gear: ${protectionIn(fighter, { type: zone.type }).resistance}`}
          options={optionsFrom([{ id: NONE, name: 'None' }, ...RESISTANCES])}
          value={zone.resistance ?? ''}
          onChange={({ target: { value } }) => set({ resistance: value }, `resistance ${value || 'from gear'}`)}
        />
      </div>
      <p className={`text-xs wrap-anywhere ${protection.resistance === 'full' ? 'text-good' : 'text-warn'}`}>
        {verdictOn(protection, zone)}
      </p>
    </div>
  );
}
