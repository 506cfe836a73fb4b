import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { targetKind } from '#systems/creatures/kinds.ts';
import { LootFields } from '#gm/awards/screens/loot-fields.tsx';
import { type Draft, usualFigures } from '#gm/creatures/draft.ts';
import { type Creature, CREATURE_LIMITS as most, GRADES } from '#systems/creatures/schema.ts';
import { againstType, creatureSheet } from '#systems/creatures/sheet.ts';
import { sizeOf } from '#systems/creatures/sizes.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { TextField } from '#ui/text-field.tsx';
import { AttackFields } from './attack-fields.tsx';
import { Figure, FIGURES, Fold } from './figure.tsx';

interface PartProps {
  rules: Rules;
  fields: Creature;
  /** With the figures that its empty boxes stand for. */
  sheet: Sheet;
  set: (fields: Partial<Creature>) => void;
}

const titled = <Id extends string>(ids: readonly Id[]): { id: Id; name: string }[] =>
  ids.map((id) => ({ id, name: titleOf(id) }));

function withFigure(
  figures: Record<string, number> | undefined,
  id: string,
  figure: number | undefined,
): Record<string, number> {
  const { [id]: _before, ...others } = figures ?? {};
  return figure === undefined ? others : { ...figures, [id]: figure };
}

function Skills({ rules, fields, set }: PartProps): ReactElement {
  const { skills = {} } = fields;
  const others = [
    ...rules.skills,
    ...rules.primaries.filter(({ category, buys }) => category === 'technological' && !buys),
  ].filter(({ id }) => !(id in skills));
  return (
    <div className="flex flex-wrap items-center gap-2">
      {Object.entries(skills).map(([id, figure]) => {
        const name = rules.values.get(id)?.name ?? titleOf(id);
        return (
          <div key={id} className="flex items-center gap-2 rounded-lg border pl-2.5">
            <span aria-hidden>{name}</span>
            <Figure
              label={name}
              hideLabel
              className="w-16"
              value={figure || undefined}
              usual={0}
              min={-most.ability}
              max={most.ability}
              onChange={(value) => set({ skills: { ...skills, [id]: value ?? 0 } })}
            />
            <IconButton label={`Remove ${name}`} onClick={() => set({ skills: withFigure(skills, id, undefined) })}>
              <X />
            </IconButton>
          </div>
        );
      })}
      {Object.keys(skills).length < most.skills && (
        <IdSelect
          label="Add a skill"
          hideLabel
          placeholder="Add a skill"
          className="w-40"
          among={others.toSorted((a, b) => a.name.localeCompare(b.name))}
          value=""
          onChange={(id) => set({ skills: { ...skills, [id]: usualFigures(rules, fields).attack } })}
        />
      )}
    </div>
  );
}

function Protection({ rules, fields, sheet, set }: PartProps): ReactElement {
  const { shield } = fields;
  const byType = (key: 'armour' | 'barrier', what: string, max: number): ReactElement => {
    const types = rules.tables.damageTypes.filter(({ ignoresBarrier }) => key === 'armour' || !ignoresBarrier);
    const usual = key === 'armour' && fields.armour === undefined ? sheet.armour[0]!.protection.total : undefined;
    const figures = Object.fromEntries(types.map(({ id }) => [id, usual ?? againstType(fields[key], id)]));
    return (
      <div role="group" aria-label={what} className="space-y-1">
        <p className="text-xs font-semibold">{what}</p>
        <div className="grid grid-cols-4 items-start gap-2.5 @lg:grid-cols-7">
          {types.map(({ id, name }) => (
            <Figure
              key={id}
              label={name}
              value={figures[id] || undefined}
              usual={0}
              max={max}
              onChange={(value) => set({ [key]: { ...figures, [id]: value ?? 0 } })}
            />
          ))}
        </div>
      </div>
    );
  };
  const ofShield = (key: 'life' | 'defence' | 'regeneration', label: string, max: number): ReactElement => (
    <Figure
      label={label}
      className="@lg:col-span-2"
      value={shield?.[key] || undefined}
      usual={0}
      max={max}
      disabled={key !== 'life' && !shield?.life}
      onChange={(value) => set({ shield: { life: 0, defence: 0, ...shield, [key]: value ?? 0 } })}
    />
  );
  return (
    <Fold title="AT by type, barrier and shield">
      {byType('armour', 'AT against', most.armour)}
      {byType('barrier', 'Damage barrier against', most.damage)}
      <div className={FIGURES}>
        {ofShield('life', 'Shield life', most.life)}
        {ofShield('defence', 'Shield defence', most.ability)}
        {ofShield('regeneration', 'Shield regains', most.damage)}
      </div>
    </Fold>
  );
}

function Body({ fields, sheet, set }: PartProps): ReactElement {
  const { values, characteristics } = sheet;
  const figure = (
    label: string,
    key: 'physicalResistance' | 'mentalResistance' | 'movement' | 'flight' | 'regeneration',
    id: string,
    min: number,
    max: number,
  ): ReactElement => (
    <Figure
      label={label}
      value={fields[key]}
      usual={values[id]!.total}
      min={min}
      max={max}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <Fold title="Resistances, movement and characteristics">
      <div className={FIGURES}>
        {figure('Physical res.', 'physicalResistance', 'physical-resistance', -most.ability, most.ability)}
        {figure('Mental res.', 'mentalResistance', 'mental-resistance', -most.ability, most.ability)}
        {figure('Movement', 'movement', 'movement', 1, most.characteristic)}
        {figure('Flight', 'flight', 'flight', 0, most.characteristic)}
        {figure('Regeneration', 'regeneration', 'regeneration', 0, most.regeneration)}
      </div>
      <div className="grid grid-cols-4 items-start gap-2.5 @lg:grid-cols-8">
        {characteristics.map(({ id, abbreviation, total }) => (
          <Figure
            key={id}
            label={abbreviation}
            value={fields.characteristics?.[id]}
            usual={total}
            min={1}
            max={most.characteristic}
            onChange={(value) => set({ characteristics: withFigure(fields.characteristics, id, value) })}
          />
        ))}
      </div>
    </Fold>
  );
}

interface CreatureFieldsProps {
  rules: Rules;
  draft: Draft;
  /** What the draft comes to. */
  creature: Creature;
  nameError?: string;
  onChange: (draft: Draft) => void;
}

export function CreatureFields({ rules, draft, creature, nameError, onChange }: CreatureFieldsProps): ReactElement {
  const { fields, typed } = draft;
  const { attacks, armour, damageResistance } = fields;
  const set = (changed: Partial<Creature>): void => onChange({ typed, fields: { ...fields, ...changed } });
  const part = { rules, fields, sheet: creatureSheet(rules, creature), set };
  const [usual, size] = [usualFigures(rules, fields), sizeOf(rules, fields)];
  const figure = (key: keyof typeof usual, min: number, max: number): ReactElement => (
    <Figure
      label={titleOf(key)}
      value={typed[key]}
      usual={usual[key]}
      min={min}
      max={max}
      disabled={key === 'defence' && damageResistance}
      onChange={(value) => onChange({ fields, typed: { ...typed, [key]: value } })}
    />
  );
  const isByType = typeof armour === 'object';
  return (
    <div className="@container space-y-4">
      <div className="grid grid-cols-2 items-start gap-x-2.5 gap-y-3 @lg:grid-cols-4">
        <TextField
          label="Name"
          className="col-span-full"
          maxLength={most.name}
          error={nameError}
          value={fields.name}
          onChange={({ target }) => set({ name: target.value })}
        />
        <Figure
          label="Level"
          value={fields.level || undefined}
          usual={0}
          max={most.level}
          onChange={(level = 0) => set({ level })}
        />
        <IdSelect label="Grade" among={titled(GRADES)} value={fields.grade} onChange={(grade) => set({ grade })} />
        <IdSelect label="Size" among={rules.tables.sizes} value={fields.size} onChange={(id) => set({ size: id })} />
        <IdSelect
          label="Kind"
          among={titled(targetKind.options)}
          value={fields.kind ?? 'organic'}
          onChange={(kind) => set({ kind })}
        />
      </div>
      <div className="space-y-1.5">
        <div className={FIGURES}>
          {figure('life', 1, most.life)}
          {figure('initiative', -most.ability, most.ability)}
          {figure('attack', -most.ability, most.ability)}
          {figure('defence', -most.ability, most.ability)}
          <Figure
            label="AT"
            value={isByType ? undefined : armour}
            usual={isByType ? undefined : damageResistance ? size.armour : 0}
            hint={isByType && 'Set by type'}
            max={most.armour}
            onChange={(value) => set({ armour: value })}
          />
          <Figure
            label="Attacks a round"
            value={fields.attacksPerRound}
            usual={1}
            min={1}
            max={most.attacksPerRound}
            onChange={(attacksPerRound) => set({ attacksPerRound })}
          />
        </div>
        <div className="flex flex-wrap items-center gap-x-3">
          <Switch
            label="Damage resistance"

            checked={!!damageResistance}
            onChange={(isOn) => set({ damageResistance: isOn || undefined })}
          />
          <p className="text-xs text-muted">
            With it: no defence roll, and at this size life × {size.lifeMultiple} and AT {size.armour} unless typed.
          </p>
        </div>
      </div>
      <section className="space-y-2">
        <h3 className="eyebrow text-accent">Attacks</h3>
        {attacks.map((attack, index) => (
          <AttackFields
            key={index}
            rules={rules}
            creature={creature}
            attack={attack}
            number={index + 1}
            onChange={(changed) => set({ attacks: attacks.with(index, changed) })}
            onRemove={() => set({ attacks: attacks.toSpliced(index, 1) })}
          />
        ))}
        <Button disabled={attacks.length >= most.attacks} onClick={() => set({ attacks: [...attacks, {}] })}>
          <Plus /> {attacks.length >= most.attacks ? `${most.attacks} attacks is the most` : 'Add an attack'}
        </Button>
      </section>
      <section className="space-y-2">
        <h3 className="eyebrow text-accent">Skills</h3>
        <Skills {...part} />
      </section>
      <TextArea
        label="Notes"
        rows={2}
        maxLength={most.notes}
        value={fields.notes ?? ''}
        onChange={({ target }) => set({ notes: target.value })}
      />
      <div className="divide-y border-t">
        <Protection {...part} />
        <Body {...part} />
        <Fold title="Loot">
          <LootFields rules={rules} loot={fields.loot} onChange={(loot) => set({ loot })} />
        </Fold>
        <Fold title="Summary and tags">
          <TextField
            label="Summary"
            maxLength={most.summary}
            value={fields.summary ?? ''}
            onChange={({ target }) => set({ summary: target.value })}
          />
          <TextField
            label="Tags"
            hint={`Up to ${most.tags}, with commas between. A search finds them.`}
            value={fields.tags?.join(',') ?? ''}
            onChange={({ target }) =>
              set({ tags: target.value.split(',', most.tags).map((tag) => tag.slice(0, most.name)) })
            }
          />
        </Fold>
      </div>
    </div>
  );
}
