import type { Line } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { loseLife } from './life.ts';
import { conditionsOf, type Fighter } from './standing.ts';
import type { Vitals } from './vitals.ts';

/** Each condition that takes life does so at the end of each of its rounds. */
export function takeLaterDamage(fighter: Fighter, draft: Vitals, passed: number): Line[] {
  if (!draft.conditions?.some(({ loses }) => loses)) return [];
  return conditionsOf({ ...fighter, vitals: draft }).flatMap(({ name, loses = 0, rounds = passed }) => {
    const felt = Math.min(rounds, passed);
    if (loses <= 0 || felt <= 0) return [];
    loseLife(fighter, draft, loses * felt);
    return [{ label: `Life lost to ${name}`, detail: counted(felt, 'round'), amount: -loses * felt }];
  });
}
