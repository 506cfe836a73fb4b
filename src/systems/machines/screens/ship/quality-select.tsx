import type { ReactElement } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { qualityOf, shipQualities } from '#systems/machines/ship/quality.ts';
import { signed } from '#core/rules/format.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Select } from '#ui/select.tsx';
import { change } from '#systems/machines/screens/viewed-machine.ts';

/** For the frame or the module at `path`. In a module's row it is small, and its options say what it is. */
export function QualitySelect({ name, path, small }: { name: string; path: Path; small?: boolean }): ReactElement {
  const rules = useRules();
  const place = [...path, 'quality'];
  const chosen = readAt<number>(useCharacter(), place) ?? 0;
  const options = [...new Set([...shipQualities(rules), chosen])].map((value) => ({
    value,
    label:
      value === 0
        ? `Ordinary${small ? ' quality' : ''}`
        : `${signed(value)} · price × ${qualityOf(rules, value).priceFactor}`,
  }));
  return (
    <div className={small ? 'w-44 min-w-0' : 'w-40'} {...placeOf(place)}>
      <Select
        label={`Quality of ${name}`}
        hideLabel={small}
        size={small ? 'sm' : 'md'}
        value={chosen}
        options={options}
        onChange={({ target }) => change(`Change the quality of ${name}`, place, Number(target.value), 0)}
      />
    </div>
  );
}
