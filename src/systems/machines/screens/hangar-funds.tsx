import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import { placeOf } from '#ui/reveal.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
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
        onChange={({ target }) =>
          edit('Change the name', (draft) => writeAt(draft, ['name'], target.value), { merge: 'name' })
        }
      />
      {FUNDS.map(({ key, label, most }) => (
        <NumberField
          key={key}
          label={label}
          max={most}
          value={hangar?.[key]}
          // The key stays even when it is emptied: it is what makes the file a hangar.
          onChange={(amount = 0) =>
            edit('Change the funds', (draft) => writeAt(draft, ['hangar', key], amount), { merge: key })
          }
        />
      ))}
    </div>
  );
}
