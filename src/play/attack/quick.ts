import type { Dice } from '#core/engine/dice.ts';
import type { Fighter } from '#play/standing.ts';
import { attackOf, type Plan } from './plan.ts';
import { resolveAttack } from './resolve.ts';
import { diceOf } from './rolling.ts';
import type { Aimed } from './volley.ts';

/** An attack on one fighter with every die rolled, forced checks included. Nothing, if the weapon is gone. */
export function rolledAttack(
  attacker: Fighter,
  defender: Fighter,
  plan: Plan,
  dice: Dice,
): Required<Aimed> | undefined {
  const attack = attackOf(attacker.rules, plan, attacker, defender);
  if (!attack) return undefined;
  return { plan, attack, isBlind: false, outcome: resolveAttack(attack, diceOf({ attack }, {}, dice))! };
}
