import type { Condition, Vitals } from '../../character/vitals.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Line, Sheet, Value } from '../sheet.ts';
import { sum } from '../values/stages.ts';

/** A character as they stand in play. */
export interface Fighter {
  name: string;
  rules: Rules;
  sheet: Sheet;
  vitals: Vitals;
}

export function lifeLeft({ sheet, vitals }: Fighter): number {
  return sheet.values['life-points'].total - (vitals.lifeLost ?? 0);
}

export function fatigueLeft({ sheet, vitals }: Fighter): number {
  return Math.max(0, sheet.values.fatigue.total - (vitals.fatigueSpent ?? 0));
}

export function shieldLeft({ sheet, vitals }: Fighter): number {
  return Math.max(0, (sheet.shield?.life.total ?? 0) - (vitals.shieldLost ?? 0));
}

export function tiredness(fighter: Fighter): Condition[] {
  const left = fatigueLeft(fighter);
  const row = fighter.sheet.body.tiredness.find((one) => one.left === left);
  return row ? [{ name: 'Fatigue', amount: row.penalty }] : [];
}

function conditionLines(rules: Rules, { name, amount, to = 'all-actions' }: Condition, id: string): Line[] {
  if (!amount) return [];
  if (to === id || rules.groups.get(to)?.members.includes(id)) return [{ label: name, amount }];
  const halves = to === 'all-actions' && id === 'initiative' && amount < 0;
  return halves ? [{ label: name, detail: 'half', amount: Math.trunc(amount / 2) }] : [];
}

/** A number with fatigue, conditions and the bonuses that are switched on. `id` says what a weapon's figure counts as. */
export function inPlay<V extends Value>(fighter: Fighter, value: V, id = value.id): V {
  const { conditions = [], switches = [] } = fighter.vitals;
  const lines = [
    ...[...tiredness(fighter), ...conditions].flatMap((condition) => conditionLines(fighter.rules, condition, id)),
    ...value.situational
      .filter((one) => one.amount && switches.includes(one.key))
      .map(({ source, when, amount = 0, page }) => ({ label: source, detail: when, amount, page })),
  ];
  return lines.length > 0 ? { ...value, lines: [...value.lines, ...lines], total: value.total + sum(lines) } : value;
}

/** A fault of a weapon that is not on the sheet is kept for when it is back, and not shown meanwhile. */
export function isFelt({ sheet }: Fighter, { weapon }: Condition): boolean {
  return weapon === undefined || sheet.weapons.some((one) => one.key === weapon);
}
