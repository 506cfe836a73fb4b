import type { ReactElement } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { qualityChoice } from '#systems/machines/screens/item-fields.tsx';
import { OfferSelect } from '#systems/machines/screens/offer-select.tsx';
import { shipQualities } from '#systems/machines/ship/quality.ts';
import { placeOf } from '#ui/reveal.ts';

/** For the frame or the module at `path`. In a module's row it is small, and its options say what it is. */
export function QualitySelect({ name, path, small }: { name: string; path: Path; small?: boolean }): ReactElement {
  const place = [...path, 'quality'];
  const choices = shipQualities(useRules())
    .map((quality) => qualityChoice(name, path, quality))
    .map((one) => (small ? { ...one, name: `${one.name} quality` } : one));
  return (
    <div className={small ? 'w-40 min-w-0' : 'w-40'} {...placeOf(place)}>
      <OfferSelect
        label={`Quality of ${name}`}
        hideLabel={small}
        size={small ? 'sm' : undefined}
        value={readAt<number>(useCharacter(), place) ?? 0}
        choices={choices}
      />
    </div>
  );
}
