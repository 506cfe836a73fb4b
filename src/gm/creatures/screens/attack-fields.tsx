import { Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { signed } from '#core/rules/format.ts';
import { entryName, titleOf } from '#core/rules/lookups.ts';
import { entriesOf, findEntry, type Rules } from '#core/rules/rules.ts';
import { type Creature, type CreatureAttack, CREATURE_LIMITS as most } from '#systems/creatures/schema.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { wareGroup } from '#systems/gear/archaic.ts';
import { isForSale } from '#systems/gear/items.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Select } from '#ui/select.tsx';
import { TextField } from '#ui/text-field.tsx';
import { attackWith } from '#gm/creatures/draft.ts';
import { Figure, FIGURES, Fold } from './figure.tsx';

interface AttackProps {
  rules: Rules;
  attack: CreatureAttack;
  onChange: (attack: CreatureAttack) => void;
}

/** The choices, and the present one even if these rules lack it. */
function withHeld<Choice extends { id: string; name: string }>(
  among: Choice[],
  id: string | undefined,
): (Choice | { id: string; name: string })[] {
  return id === undefined || among.some((one) => one.id === id) ? among : [...among, { id, name: titleOf(id) }];
}

function Specials({ rules, attack, onChange }: AttackProps): ReactElement {
  const specials = attack.specials ?? findEntry(rules, attack.weapon, 'weapon')?.specials ?? [];
  const set = (next: typeof specials): void => onChange({ ...attack, specials: next });
  const others = entriesOf(rules, 'special').filter(({ id }) => !specials.some((one) => one.id === id));
  return (
    <div className="flex flex-wrap items-center gap-2">
      {specials.map((special, index) => {
        const [name, entry] = [entryName(rules, special.id), findEntry(rules, special.id, 'special')];
        return (
          <div key={index} className="flex items-center gap-2 rounded-lg border bg-panel pl-2.5">
            <span title={entry?.summary}>{name}</span>
            {entry?.label?.includes('{n}') && (
              <Figure
                label={entry.label.replace('{n}', 'figure')}
                hideLabel
                className="w-16"
                value={special.amount}
                usual={entry.amount ?? 0}
                max={most.damage}
                onChange={(amount) => set(specials.with(index, { ...special, amount }))}
              />
            )}
            <IconButton label={`Remove ${name}`} onClick={() => set(specials.toSpliced(index, 1))}>
              <X />
            </IconButton>
          </div>
        );
      })}
      {specials.length < most.specials && (
        <IdSelect
          label="Add a special"
          hideLabel
          placeholder="Add a special"
          className="w-40"
          among={others.toSorted((a, b) => a.name.localeCompare(b.name))}
          value=""
          onChange={(id) => set([...specials, { id }])}
        />
      )}
    </div>
  );
}

export function AttackFields(
  props: AttackProps & { creature: Creature; number: number; onRemove: () => void },
): ReactElement {
  const { rules, creature, attack, number, onChange, onRemove } = props;
  const { weapon, quality, range } = attack;
  const set = (fields: Partial<CreatureAttack>): void => onChange({ ...attack, ...fields });
  // What each empty box stands for.
  const usual = creatureSheet(rules, { ...creature, attacks: [{ weapon, quality, range }] }).weapons.at(-1)!;
  const weapons = entriesOf(rules, 'weapon').map((one) => ({
    id: one.id,
    name: one.name,
    group: isForSale(one) ? wareGroup(one) : 'Of the body',
  }));
  const qualities = new Set([...rules.tables.quality.map((row) => row.quality), quality ?? 0]);
  const figure = (
    label: string,
    key: 'attackBonus' | 'speed' | 'penetration' | 'critical' | 'electricalDamage' | 'clip' | 'quantity',
    stands: number | undefined,
    min: number,
    max: number,
  ): ReactElement => (
    <Figure
      label={label}
      value={attack[key]}
      usual={stands}
      min={min}
      max={max}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <div role="group" aria-label={`Attack ${number}`} className="space-y-2 rounded-lg bg-raised/60 px-2.5 pt-2.5 pb-1">
      <div className="grid grid-cols-[1fr_1fr_auto] items-start gap-2.5 @lg:grid-cols-[2fr_2fr_4.5rem_1.4fr_auto]">
        <IdSelect
          label="Weapon"
          className="@max-lg:col-span-2"
          among={[{ id: '', name: 'Natural attack' }, ...withHeld(weapons, weapon)]}
          value={weapon ?? ''}
          // Figures that were typed for one weapon would be wrong for the next.
          onChange={(id) => onChange(attackWith(rules, creature, id))}
        />
        <IconButton label={`Remove attack ${number}`} className="mt-5.5 @lg:order-last" onClick={onRemove}>
          <Trash2 />
        </IconButton>
        <TextField
          label="Called"
          className="@max-lg:col-span-3"
          placeholder={weapon ? usual.name : 'Claws, bite…'}
          maxLength={most.name}
          value={attack.name ?? ''}
          onChange={({ target }) => set({ name: target.value })}
        />
        <Figure
          label="Damage"
          value={attack.damage}
          usual={usual.damage?.total}
          max={most.damage}
          onChange={(damage) => set({ damage })}
        />
        <IdSelect
          label="Type"
          className="@max-lg:col-span-2"
          among={withHeld(rules.tables.damageTypes, attack.damageType)}
          placeholder={usual.damageTypeId ? undefined : 'None'}
          value={attack.damageType ?? usual.damageTypeId ?? ''}
          onChange={(id) => set({ damageType: id || undefined })}
        />
      </div>
      <Specials rules={rules} attack={attack} onChange={onChange} />
      <Fold title="Quality, range and more">
        <div className={FIGURES}>
          <Select
            label="Quality"
            options={[...qualities].map((value) => ({ value, label: value ? signed(value) : '0' }))}
            value={quality ?? 0}
            onChange={({ target }) => set({ quality: Number(target.value) || undefined })}
          />
          <IdSelect
            label="Range"
            className="col-span-2"
            among={[
              { id: '', name: weapon ? 'The weapon’s' : 'Close combat' },
              ...withHeld(rules.tables.rangeBands, typeof range === 'string' ? range : undefined),
            ]}
            value={typeof range === 'string' ? range : ''}
            onChange={(id) => set({ range: id || undefined })}
          />
          <Figure
            label="Or in metres"
            value={typeof range === 'number' ? range : undefined}
            min={1}
            max={most.reach}
            onChange={(metres) => set({ range: metres })}
          />
          {figure('Attack bonus', 'attackBonus', usual.attack.total - creature.attack, -most.ability, most.ability)}
          {figure('Speed', 'speed', usual.initiative.total - creature.initiative, -most.ability, most.ability)}
          {figure('AT ignored', 'penetration', usual.penetration.total, -most.armour, most.armour)}
          {figure('Critical', 'critical', usual.critical.total, -most.ability, most.ability)}
          {figure('Electrical', 'electricalDamage', usual.electricalDamage?.total ?? 0, 0, most.damage)}
          {usual.category === 'explosive'
            ? figure('Carried', 'quantity', 1, 1, most.quantity)
            : figure('Shots', 'clip', usual.clip?.total, 1, most.clip)}
        </div>
      </Fold>
    </div>
  );
}
