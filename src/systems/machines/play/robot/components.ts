import { counted, oneLine } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';

/** A part of a robot that can be damaged by itself (R165). */
export interface Component {
  /** The entry's id, or for a mount or an array the uid of what it holds. */
  key: string;
  /** Of its entry. */
  id: string;
  name: string;
  /** What its loss does, as a sentence. */
  effect: string;
  isMount?: boolean;
}

export function componentsOf(rules: Rules, { components, stats }: RobotSheet): Component[] {
  const carried = stats.gear.filter(({ status }) => status === 'carried');
  const all = components.flatMap(({ id, name, count, holds, raises }): Component[] => {
    if (holds === 'weapon') {
      const weapons = carried.filter(({ kind }) => kind === 'weapon');
      const effect = 'The weapon cannot be used.';
      return weapons.map((one) => ({ key: one.uid, id, name: `${oneLine(one.name)} mount`, effect, isMount: true }));
    }
    if (holds === 'device') {
      const held = [...stats.technology, ...carried.filter(({ kind }) => kind !== 'weapon' && kind !== 'armour')];
      const effect = 'What it holds does not work.';
      return held.map((one) => ({ key: one.uid, id, name: `${oneLine(one.name)} array`, effect }));
    }
    if (holds) return [{ key: id, id, name, effect: 'It cannot be piloted, and the pilot can be attacked.' }];
    const effect = raises
      ? `It loses ${counted(count, 'point')} of ${valueName(rules, raises)}.`
      : 'No figure changes.';
    return [{ key: id, id, name, effect }];
  });
  return all.map((one) => {
    const alike = all.filter(({ name }) => name === one.name);
    return alike.length > 1 ? { ...one, name: `${one.name} ${alike.indexOf(one) + 1}` } : one;
  });
}

export const damageKind = ({ key }: Component): string => `damaged/${key}`;

/** Damage to a component is a condition, so it shows, and is carried and undone, as any other. */
export function damageTo(component: Component): Condition {
  const { key, name, effect, isMount } = component;
  return { kind: damageKind(component), name: `${name} damaged`, note: effect, ...(isMount && { weapon: key }) };
}

export function isDamaged({ conditions }: Vitals, component: Component): boolean {
  const wanted = damageKind(component);
  return !!conditions?.some(({ kind }) => kind === wanted);
}
