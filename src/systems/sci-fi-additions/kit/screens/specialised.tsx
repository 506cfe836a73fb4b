import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { appendAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { placeOf } from '#ui/reveal.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { optionsFrom, Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { choicesOf, pathTo } from '#systems/sci-fi-additions/stored.ts';
import { specialisedName, typeName } from '#systems/sci-fi-additions/kit/profile.ts';
import { RESISTANCES, type Specialised } from '#systems/sci-fi-additions/kit/schema.ts';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';

const GRADES = optionsFrom(RESISTANCES.toReversed());

function Row({ gear, index }: { gear: Specialised; index: number }): ReactElement {
  const rules = useRules();
  const path = pathTo('specialised', index);
  const name = specialisedName(rules, gear);
  const types = optionsFrom(dataOf(rules).exposure.types);
  const set = (key: string, value: unknown): void => setAt('Change specialised equipment', [...path, key], value);
  return (
    <li aria-label={name} className="space-y-1 py-3" {...placeOf(path)}>
      <div className="grid grid-cols-2 items-start gap-2 @2xl:grid-cols-[2fr_1fr_1fr_1fr]">
        <TextField
          label="Name"
          placeholder={name}
          maxLength={LIMITS.lineLength}
          value={gear.name ?? ''}
          onChange={(event) => set('name', event.target.value)}
        />
        <NumberField
          label="Price in credits"
          placeholder="0"
          value={gear.paid}
          onChange={(paid) => set('paid', paid)}
        />
        <Select
          label="Against"
          options={typeName(rules, gear.id) ? types : [{ value: gear.id, label: 'Unknown', disabled: true }, ...types]}
          value={gear.id}
          onChange={(event) => set('id', event.target.value)}
        />
        <Select
          label="Resistance"
          options={GRADES}
          value={gear.partial ? 'partial' : 'full'}
          onChange={(event) => set('partial', event.target.value === 'partial' || undefined)}
        />
      </div>
      <div className="flex items-center gap-3">
        <Switch
          label="In use"
          className="shrink-0"
          checked={!gear.stored}
          onChange={(isOn) => set('stored', !isOn || undefined)}
        />
        <p className="flex-1 text-xs text-muted">
          {gear.partial ? 'Extremes ignore partial resistance.' : 'Stops exposure, and halves damage of its type.'}
        </p>
        <RefundButton name={name} path={path} />
      </div>
      <ProblemsAt path={path} />
    </li>
  );
}

export function SpecialisedGear(): ReactElement {
  const { specialised = [] } = choicesOf(useCharacter());
  const { id } = dataOf(useRules()).exposure.types[0]!;
  const add = (): void => edit('Add specialised equipment', (draft) => appendAt(draft, pathTo('specialised'), { id }));
  return (
    <Section title="Specialised equipment" note={<Citation ruling="S6" />}>
      <div className="panel px-3.5">
        {specialised.length > 0 && (
          <ul className="divide-y border-b">
            {specialised.map((gear, index) => (
              <Row key={gear.uid} gear={gear} index={index} />
            ))}
          </ul>
        )}
        <div className="flex flex-wrap items-center gap-3 py-3.5">
          <p className="min-w-48 flex-1 text-muted">
            Thermal shielding, a hardened suit or the like, bought, salvaged or improvised. Your GM sets the price.
          </p>
          <Button onClick={add}>
            <Plus /> Add equipment
          </Button>
        </div>
      </div>
    </Section>
  );
}
