import type { ReactElement } from 'react';
import { change } from './viewed-machine.ts';
import { LIMITS } from '#core/character/limits.ts';
import { placeOf } from '#ui/reveal.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { NumberField } from '#ui/number-field.tsx';
import { TextField } from '#ui/text-field.tsx';

const FUNDS = [
  { key: 'credits', label: 'Credits to spend', most: LIMITS.amount },
  { key: 'techPoints', label: 'Tech points to spend', most: LIMITS.number },
] as const;

/** A hangar's name, and what its party or GM has to spend. */
export function HangarFunds(): ReactElement {
  const { name = '', hangar } = useCharacter();
  return (
    <div className="panel grid gap-3 p-3.5 @xl:grid-cols-3" {...placeOf(['hangar'])}>
      <TextField
        label="Name of the hangar"
        maxLength={LIMITS.lineLength}
        value={name}
        onChange={({ target }) => change('Change the name', ['name'], target.value)}
      />
      {FUNDS.map(({ key, label, most }) => (
        <NumberField
          key={key}
          label={label}
          max={most}
          value={hangar?.[key]}
          // The key stays even when it is emptied: it is what makes the file a hangar.
          onChange={(amount = 0) => change('Change the funds', ['hangar', key], amount)}
        />
      ))}
    </div>
  );
}
