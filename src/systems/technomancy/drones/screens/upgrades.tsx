import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { appendAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import { FigureTable } from '#sheet/screens/module-card.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { offering } from '#builder/screens/kit/preview/pointing.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { upgradeFigures } from '#systems/technomancy/drones/costs.ts';
import { type Drone, droneRules, MOUNT_DAMAGE_TYPE, type Upgrade } from '#systems/technomancy/drones/drone.ts';
import { upgradeLocks } from '#systems/technomancy/drones/faults.ts';
import { typeAt } from './edits.ts';

function Fields({ upgrade: { choice, kind, name, path } }: { upgrade: Upgrade }): ReactElement {
  const rules = useRules();
  const { skills, upgrades } = droneRules(rules);
  const set = (key: string, value: unknown): void => typeAt(`Change ${name}`, [...path, key], value);
  const text = (key: 'name' | 'damage', label: string, placeholder?: string): ReactElement => (
    <TextField
      {...{ label, placeholder }}
      maxLength={LIMITS.lineLength}
      value={choice[key] ?? ''}
      onChange={({ target }) => set(key, target.value)}
    />
  );
  const number = (
    key: 'purchaseDc' | 'range' | 'rounds' | 'bonus',
    label: string,
    placeholder?: string,
  ): ReactElement => (
    <NumberField
      {...{ label, placeholder }}
      max={key === 'purchaseDc' ? upgrades.highestDc : LIMITS.number}
      value={choice[key]}
      onChange={(value) => set(key, value)}
    />
  );
  const select = (
    key: 'size' | 'damageType' | 'improves',
    label: string,
    among: { id: string; name: string }[],
    usual?: string,
  ): ReactElement => (
    <Select
      label={label}
      placeholder={usual ? undefined : 'Choose'}
      value={choice[key] ?? usual ?? ''}
      options={among.map((one) => ({ value: one.id, label: one.name }))}
      onChange={({ target }) => set(key, target.value)}
    />
  );
  return (
    <div className="grid grid-cols-2 items-end gap-2.5">
      {text('name', 'What it is', kind?.example)}
      {number('purchaseDc', 'Usual purchase DC', 'Ask your GM')}
      {kind?.gives === 'weapon' && (
        <>
          {text('damage', 'Damage dice', '2d6')}
          {select('damageType', 'Damage type', rules.tables.damageTypes, MOUNT_DAMAGE_TYPE)}
          {number('range', 'Range increment, ft', 'Melee')}
          {number('rounds', 'Rounds', 'No limit')}
          {select('size', 'Size', upgrades.sizes, upgrades.sizes[0]!.id)}
          <Switch
            label="Autoloader"
            checked={!!choice.autoloader}
            onChange={(on) => set('autoloader', on || undefined)}
          />
        </>
      )}
      {kind?.gives === 'skill' && select('improves', 'Skill', skills)}
      {kind?.gives === 'stat' && select('improves', 'Stat', upgrades.stats)}
      {(kind?.gives === 'skill' || kind?.gives === 'stat') && number('bonus', 'Bonus in d20 Modern')}
    </div>
  );
}

export function Upgrades({ drone, system }: { drone: Drone; system: string }): ReactElement {
  const rules = useRules();
  const craft = useSheet().values[dataOf(rules).bridge.skills.craft]!;
  const { kinds, slots } = droneRules(rules).upgrades;
  const offers = kinds.map((kind) => ({ kind, locks: upgradeLocks(rules, drone, kind) }));
  const reasons = new Map(offers.flatMap(({ locks }) => locks).map((lock) => [lock.message, lock]));
  return (
    <div role="group" aria-label="Upgrades" className="space-y-2" {...useKeptFocus(drone.upgrades.length)}>
      <p className="text-xs text-muted">
        <b className="font-medium text-ink">
          Upgrades: {drone.upgrades.length} of {slots}.
        </b>{' '}
        Each must be masterwork, and takes two Craft checks to install, electronic and mechanical. Your {craft.name}:{' '}
        <Explained value={craft} className="font-semibold text-ink underline decoration-dotted underline-offset-2" />.{' '}
        <Citation rulings={['T20', 'T67']} />
      </p>
      {drone.upgrades.map((upgrade, index) => (
        <div
          key={upgrade.choice.uid}
          role="group"
          aria-label={`Upgrade ${index + 1}`}
          className="space-y-2 rounded-lg border p-2.5"
          {...placeOf(upgrade.path)}
        >
          <div className="-mt-1 flex items-center justify-between">
            <b className="text-[0.8125rem] font-semibold">{upgrade.kind?.name ?? 'Upgrade'}</b>
            <RefundButton name={upgrade.name} path={upgrade.path} />
          </div>
          {upgrade.kind && <Fields upgrade={upgrade} />}
          <FigureTable of={upgrade.name} system={system} figures={upgradeFigures(rules, upgrade)} />
          <ProblemsAt path={upgrade.path} deep />
        </div>
      ))}
      <div className="flex flex-wrap gap-1.5">
        {offers.map(({ kind: { id, name }, locks }) => {
          const label = `Add ${name.toLowerCase()}`;
          return (
            <Button
              key={id}
              size="sm"
              aria-label={label}
              aria-disabled={locks.length > 0}
              {...offering(
                { label, recipe: (draft) => appendAt(draft, [...drone.path, 'upgrades'], { id }) },
                locks.length > 0,
              )}
            >
              <Plus /> {name}
            </Button>
          );
        })}
      </div>
      <Locks locks={[...reasons.values()]} />
    </div>
  );
}
