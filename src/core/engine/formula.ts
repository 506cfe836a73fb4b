import { z } from 'zod';
import { signed } from '#core/rules/format.ts';
import type { Dice } from './dice.ts';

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
  const rolls: number[] = [];
  while (rolls.length < count) rolls.push(dice(faces));
  return { rolls, total: rolls.reduce((total, roll) => total + roll, plus) };
}

/** Rounded up. */
export function averageOf({ count, faces, plus }: Formula): number {
  return Math.ceil((count * (faces + 1)) / 2 + plus);
}
