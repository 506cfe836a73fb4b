import { applyToAttacker, applyToDefender, noteOf } from '#play/attack/apply.ts';
import type { Situation } from '#play/attack/attack.ts';
import type { Plan } from '#play/attack/plan.ts';
import { rolledAttack } from '#play/attack/quick.ts';
import { isArea } from '#play/attack/same-shot.ts';
import type { Aimed } from '#play/attack/volley.ts';
import { type Contender, surprisedBy } from '#play/initiative.ts';
import { encounterCommands, type Scene } from './participant.ts';

/** An attack that has been made. `taken` is what the weapon took, for the log. */
export interface Struck extends Required<Aimed> {
  taken: string[];
}

function withSurprise(plan: Plan): Plan {
  const defenderStates = [...new Set(['surprised', ...(plan.situation.defenderStates ?? [])])];
  return { ...plan, situation: { ...plan.situation, defenderStates } };
}

/**
 * One fighter attacks another with the dice of the command, and both are changed: so ask the scene for them again
 * before another. Surprise counts by itself. Only an area attack can be given a further target afterwards.
 */
export function strike(scene: Scene, attacker: Contender, defender: Contender, plan: Plan): Struck | undefined {
  const isSurprised = surprisedBy(defender, [attacker]).length > 0;
  const made = rolledAttack(attacker, defender, isSurprised ? withSurprise(plan) : plan, scene.dice);
  if (!made) return undefined;
  const { attack, outcome } = made;
  const taken = scene.change(attacker, (own) => applyToAttacker(own, attack, outcome, scene.dice, isArea(attack)));
  scene.change(defender, (own) => applyToDefender(own, attack, outcome));
  return { plan: made.plan, attack, isBlind: false, outcome, taken };
}

export const strikes = encounterCommands('strikes', {
  /** The weapon and a launcher's grenade are named by their `key`. */
  make(scene, _draft, attackerId: string, target: string, weapon: string, situation: Situation, grenade?: string) {
    const attacker = scene.fighter(attackerId);
    const defender = scene.fighter(target);
    const made = attacker && defender && strike(scene, attacker, defender, { target, weapon, grenade, situation });
    return made && !scene.isQuiet ? { lines: [noteOf(made.attack, made.outcome, made.taken)] } : {};
  },
});
