import type { Rules } from '#core/rules/rules.ts';
import type { Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { averageOf, type Formula, formulaText } from '#core/engine/formula.ts';

// What the bridges of both modules agree on.

const DAMAGE_STEP = 5;

/** Base damage: five for each point of the dice's average, rounded up, and five more. */
export function bridgedDamage(dice: Formula, ruling: string): Value {
  const average = averageOf(dice);
  return summed('damage', 'Damage', [
    {
      label: formulaText(dice),
      detail: `averages ${average}, × ${DAMAGE_STEP}`,
      amount: average * DAMAGE_STEP,
      ruling,
    },
    { label: 'Base', amount: DAMAGE_STEP },
  ]);
}

/** The ladder of difficulties, from 0 for Routine. It stops at both ends. */
export function difficultyAt({ tables: { difficulties } }: Rules, step: number): { name: string; target: number } {
  return difficulties[Math.max(0, Math.min(difficulties.length - 1, step))]!;
}

/** Five feet are a metre and a half. */
export function inMetres(feet: number): number {
  return (feet * 3) / 10;
}
