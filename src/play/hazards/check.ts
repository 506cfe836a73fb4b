import type { Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { type Check, checkOf, outcomeOf } from '#play/check.ts';
import { readFaces } from '#play/roll.ts';
import { type Fighter, inSituations } from '#play/standing.ts';

/** A roll against a difficulty, with the working of both. */
export interface Resisted {
  result: Value;
  difficulty: Value;
  /** 0 when it is passed. */
  failure: number;
}

/** A check of this value, with the situational bonuses of these situations switched on. */
export function checkWith(fighter: Fighter, id: string, bonuses: string[] = []): Check {
  const value = inSituations(fighter.sheet.values[id]!, bonuses);
  return checkOf(fighter, { name: value.name, value, as: id });
}

export function resist({ rules }: Fighter, check: Check, face: number, difficulty: Value): Resisted {
  const result = summed('result', 'Result', outcomeOf(rules, check, readFaces([face], undefined)).lines);
  return { result, difficulty, failure: Math.max(0, difficulty.total - result.total) };
}
