import { z } from 'zod';
import { signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';

// What the bridges of both modules agree on.

/** "2d6+2". */
export const formula = z.string().regex(/^\d+d\d+([+-]\d+)?$/);

export interface Formula {
  count: number;
  faces: number;
  plus: number;
}

export function readFormula(text: string): Formula {
  const [count = 0, faces = 0, plus = 0] = text.split(/d|(?=[+-])/).map(Number);
  return { count, faces, plus };
}

export function formulaText({ count, faces, plus }: Formula): string {
  return `${count}d${faces}${plus === 0 ? '' : signed(plus)}`;
}

export function rollFormula({ count, faces, plus }: Formula, dice: Dice): { rolls: number[]; total: number } {
  const rolls = Array.from({ length: count }, () => dice(faces));
  return { rolls, total: rolls.reduce((total, roll) => total + roll, plus) };
}

/** Rounded up. */
export function averageOf({ count, faces, plus }: Formula): number {
  return Math.ceil((count * (faces + 1)) / 2 + plus);
}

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
