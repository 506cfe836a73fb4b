import type { Vitals } from '#play/vitals.ts';
import type { Rules } from '#core/rules/rules.ts';
import { usualFigure } from '#systems/machines/crew.ts';
import type { Machine } from '#systems/machines/machine.ts';
import type { Roll, Sheet, Value } from '#core/engine/sheet.ts';
import { rollWith } from '#core/engine/values/values.ts';
import type { Rollable } from '#play/check.ts';
import type { Fighter } from '#play/standing.ts';

interface Parts {
  life: Value;
  shield?: Sheet['shield'];
  initiative: Value;
  defence: Value;
  resistance: Value;
  guns: { key: string; name: string; attack: Value; clip?: Value; isDisposable?: boolean }[];
  modules: { key: string; name: string }[];
}

export interface MachineInPlay extends Parts, Pick<Machine, 'kind' | 'name' | 'title'> {
  key: string;
  damage: Vitals;
  rolls: Rollable[];
}

function partsOf(machine: Machine): Parts {
  if (machine.kind === 'ship')
    return { ...machine, modules: machine.modules.map(({ uid, name }) => ({ key: uid, name })) };
  const { values, shield, weapons } = machine.piloted?.stats ?? machine.stats;
  const { initiative, defence, 'physical-resistance': resistance, 'life-points': life } = values;
  const modules = machine.components.map(({ id, name }) => ({ key: id, name }));
  return { life, shield, initiative, defence, resistance, guns: weapons, modules };
}

/** Its owner may not be aboard, so their conditions and luck do not count (R76). */
function rollsOf(rules: Rules, machine: string, { initiative, defence, resistance, guns }: Parts): Rollable[] {
  const usual = (total: number): Roll =>
    rollWith(total, usualFigure(rules, 'fumble-range'), usualFigure(rules, 'open-range'));
  const rollable = (value: Value, roll?: Roll): Rollable => ({
    name: `${machine}, ${value.name}`,
    value: { ...value, roll: value.roll ?? roll },
    as: 'machine',
  });
  return [
    { ...rollable(initiative, usual(0)), isInitiative: true },
    rollable(defence, usual(defence.total)),
    rollable({ ...resistance, name: 'Resistance' }),
    ...guns.map(({ name, attack }) => rollable({ ...attack, name }, usual(attack.total))),
  ];
}

export function machinesInPlay({ rules, sheet, vitals }: Fighter): MachineInPlay[] {
  return sheet.machines.map((machine) => {
    const parts = partsOf(machine);
    const { uid: key, kind, name, title } = machine;
    const rolls = rollsOf(rules, name, parts);
    const damage = vitals.machines?.[key] ?? {};
    return { ...parts, key, kind, name, title, damage, rolls };
  });
}

export function damageTo(draft: Vitals, key: string): Vitals {
  draft.machines ??= {};
  return (draft.machines[key] ??= {});
}
