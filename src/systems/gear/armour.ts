import { signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { FIGURES } from '#core/rules/schema/effects.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { contributionsTo, type Tally } from '#core/engine/tally.ts';
import type { Item } from './items.ts';
import { qualitySteps, type ScoreOf } from '#core/engine/values/amounts.ts';
import { type Parts, sum, throughStages } from '#core/engine/values/stages.ts';

export type SuitItem = NonNullable<Tally['suit']>;

export function isSuit(item: Item): item is SuitItem {
  return item.entry.kind === 'armour';
}

export function qualityLines(item: Item, perStep: number): Line[] {
  const steps = qualitySteps(item);
  return steps === 0 ? [] : [{ label: `Quality ${signed(steps * 5)}`, amount: steps * perStep, page: 40 }];
}

function improvementLines(count: number, each: number): Line[] {
  return count === 0 ? [] : [{ label: 'Improvements', amount: count * each, page: 56, ruling: 'R38' }];
}

/** The book's requirement and its improvements', before anything eases it (R38). */
export function listedRequirement(rules: Rules, { entry, gear }: SuitItem): Line[] {
  const count = rules.tables.damageTypes.reduce((total, { id }) => total + (gear.improvements?.[id] ?? 0), 0);
  return [
    { label: entry.name, amount: entry.requirement, page: entry.page },
    ...improvementLines(count, rules.tables.armour.improvementRequirement),
  ];
}

export function suitFigure(tally: Tally, suit: SuitItem, parts: Parts, scoreOf: ScoreOf): Value {
  const contributions = [...(suit.pool.get(parts.id) ?? []), ...contributionsTo(tally, parts.id, 'armour')];
  return throughStages(tally, { contributions, min: 0, ...parts }, scoreOf);
}

function requirementParts({ rules }: Tally, suit: SuitItem): Parts {
  const bonuses = qualityLines(suit, rules.tables.qualityStep.requirement);
  return { id: 'requirement', name: FIGURES.get('requirement')!, base: listedRequirement(rules, suit), bonuses };
}

export function suitRequirement(tally: Tally, suit: SuitItem, scoreOf: ScoreOf): Value {
  return suitFigure(tally, suit, requirementParts(tally, suit), scoreOf);
}

/** R38: judged after the suit's quality and maker, but before its wearer's training. */
export function isSuperHeavy(tally: Tally, suit: SuitItem, scoreOf: ScoreOf): boolean {
  const parts = { ...requirementParts(tally, suit), contributions: suit.pool.get('requirement') };
  return throughStages(tally, parts, scoreOf).total > tally.rules.tables.armour.superHeavyAbove;
}

export function suitProtection(tally: Tally, suit: SuitItem, type: string, scoreOf: ScoreOf): Value {
  const { entry, gear } = suit;
  const base = [
    { label: entry.name, amount: entry.protection[type] ?? 0, page: entry.page },
    ...improvementLines(gear.improvements?.[type] ?? 0, 1),
  ];
  const bonuses = sum(base) > 0 ? qualityLines(suit, tally.rules.tables.qualityStep.protection) : [];
  const { name } = tally.rules.values.get(`armour-${type}`)!;
  return suitFigure(tally, suit, { id: type, name, base, bonuses }, scoreOf);
}

function superHeavyPenalty({ groups, tables }: Rules, suit: SuitItem, id: string): number {
  const isIn = (group: string): boolean => groups.get(group)?.members.includes(id) ?? false;
  if (id === 'movement') return tables.armour.superHeavyMovement;
  if (suit.pool.has('silent-armour') && isIn('quiet-skills')) return 0;
  return id === 'initiative' || isIn('armoured-skills') ? tables.armour.superHeavyPenalty : 0;
}

/** What the worn suit takes from one value (R38). */
export function wornPenalties(
  tally: Tally,
  suit: SuitItem,
  id: string,
  shortfallIn: (tally: Tally, suit: SuitItem) => number,
  scoreOf: ScoreOf,
): Line[] {
  const { rules } = tally;
  const label = suit.entry.name;
  const shortfall = rules.groups.get('physical-actions')?.members.includes(id) ? shortfallIn(tally, suit) : 0;
  const penalty = superHeavyPenalty(rules, suit, id);
  const weight = penalty !== 0 && isSuperHeavy(tally, suit, scoreOf) ? penalty : 0;
  if (shortfall === 0 && weight === 0) return [];
  return [
    { label, detail: 'too little Wear Armour', amount: -shortfall, page: 56, ruling: 'R38' },
    { label, detail: 'super-heavy', amount: weight, page: 63, ruling: 'R38' },
  ].filter((line) => line.amount !== 0);
}
