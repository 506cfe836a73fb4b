import type { Machine } from '#systems/machines/machine.ts';
import type { Sheet, Value } from '#core/engine/sheet.ts';
import { counted, signed } from '#core/rules/format.ts';

/** One number that differs between two sheets. A side is left out where that sheet has no such number. */
export interface Change {
  /** A value's id, or a made-up one for the figures of weapons and armour. */
  id: string;
  name: string;
  group: 'Characteristics' | 'Combat and body' | 'Skills' | 'Weapons' | 'Armour' | 'Ships and robots' | 'Points left';
  before?: number;
  after?: number;
  /** Whether the character is the better for it. */
  isGain: boolean;
}

type Figure = Pick<Change, 'name' | 'group'> & { total: number; lowerIsBetter?: boolean };

const WEAPON_FIGURES = {
  attack: 'attack',
  initiative: 'initiative',
  damage: 'damage',
  electricalDamage: 'electrical damage',
  penetration: 'penetration',
  critical: 'critical',
  extraAttack: 'extra attack',
  strength: 'strength',
  requiredStrength: 'Strength needed',
  range: 'range',
  clip: 'clip',
  reload: 'reload',
} as const;
const LOWER_IS_BETTER = new Set([
  'reload',
  'requiredStrength',
  'death-threshold',
  'price',
  'frame-check',
  'frame-hours',
  'ai-check',
  'ai-hours',
]);

export function figureId({ uid }: Machine, { id }: Value): string {
  return `${uid}/${id}`;
}

/** Every number that a sheet shows, by an id that stays the same from one sheet to the next. */
export function figuresOf(sheet: Sheet): Map<string, Figure> {
  const figures = new Map<string, Figure>();
  function add(group: Change['group'], value: Value | undefined, id?: string, name?: string, kind?: string): void {
    if (!value || figures.has(id ?? value.id)) return;
    const lowerIsBetter = LOWER_IS_BETTER.has(kind ?? value.id);
    figures.set(id ?? value.id, { group, lowerIsBetter, name: name ?? value.name, total: value.total });
  }

  const skills = [...sheet.technological, ...sheet.fields.flatMap((field) => field.skills)];
  for (const value of sheet.characteristics) add('Characteristics', value);
  for (const value of Object.values(sheet.values)) {
    if (!skills.some(({ id }) => id === value.id)) add('Combat and body', value);
  }
  for (const value of sheet.body.senses) add('Combat and body', value);
  for (const value of skills) add('Skills', value);
  for (const weapon of sheet.weapons) {
    for (const [key, word] of Object.entries(WEAPON_FIGURES)) {
      const value = weapon[key as keyof typeof WEAPON_FIGURES];
      add('Weapons', value, `${weapon.key}/${key}`, `${weapon.name} ${word}`, key);
    }
  }
  for (const { id, name, protection, barrier } of sheet.armour) {
    add('Armour', protection, `protection/${id}`, `AT against ${name}`);
    add('Armour', barrier, `barrier/${id}`, `Barrier against ${name}`);
  }
  for (const value of Object.values(sheet.shield ?? {})) add('Armour', value);
  for (const machine of sheet.machines) {
    const idOf = (value: Value): string => figureId(machine, value);
    const nameOf = ({ name }: Value): string => (sheet.machines.length > 1 ? `${machine.name}: ${name}` : name);
    for (const value of machine.figures) add('Ships and robots', value, idOf(value), nameOf(value), value.id);
    for (const one of machine.budgets) {
      if (!(one.id in sheet.budgets)) add('Points left', { ...one, total: one.left }, idOf(one), nameOf(one));
    }
  }
  for (const budget of Object.values(sheet.budgets)) add('Points left', { ...budget, total: budget.left });
  return figures;
}

export function changesBetween(before: Sheet, after: Sheet): Change[] {
  const [was, is] = [figuresOf(before), figuresOf(after)];
  return [...new Map([...is, ...was])].flatMap(([id, { name, group, lowerIsBetter }]) => {
    const [from, to] = [was.get(id)?.total, is.get(id)?.total];
    if ((from ?? 0) === (to ?? 0)) return [];
    const isGain = from === undefined || (to !== undefined && to > from !== !!lowerIsBetter);
    return [{ id, group, isGain, name: is.get(id)?.name ?? name, before: from, after: to }];
  });
}

const NAMED_SKILLS = 2;

/** The changes in one line: "Attack +5", "7 skills +5". Weapons and points are left to the full list. */
export function briefly(changes: Change[]): string[] {
  const runs = new Map<string, Change[]>();
  const step = ({ before = 0, after = 0 }: Change): string => signed(after - before);
  for (const change of changes) {
    if (change.group === 'Weapons' || change.group === 'Points left') continue;
    const key = change.group === 'Skills' || change.group === 'Armour' ? change.group + step(change) : change.id;
    runs.set(key, [...(runs.get(key) ?? []), change]);
  }
  return [...runs.values()].flatMap((run) => {
    if (run.length <= NAMED_SKILLS) return run.map((one) => `${one.name} ${step(one)}`);
    const what = counted(run.length, run[0]!.group === 'Skills' ? 'skill' : 'armour figure');
    return [`${what} ${step(run[0]!)}`];
  });
}
