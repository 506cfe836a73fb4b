import { applyToAttacker, applyToDefender, noteOf } from '#play/attack/apply.ts';
import type { Situation } from '#play/attack/attack.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { surprisedBy } from '#play/initiative.ts';
import { encounterCommands } from './participant.ts';

export const strikes = encounterCommands('strikes', {
  /**
   * An attack on one fighter that nobody sets up or watches: its dice are the command's, surprise counts by itself, and
   * it keeps nothing for a dialog, neither its choices nor the shot. The weapon and a launcher's grenade go by their `key`.
   */
  make(scene, _draft, attackerId: string, target: string, weapon: string, given?: Situation, grenade?: string) {
    const attacker = scene.fighter(attackerId);
    const defender = scene.fighter(target);
    if (!attacker || !defender) return {};
    const situation =
      surprisedBy(defender, [attacker]).length > 0
        ? { ...given, defenderStates: ['surprised', ...(given?.defenderStates ?? [])] }
        : (given ?? {});
    const attack = attackOf(attacker.rules, { weapon, grenade, situation }, attacker, defender);
    if (!attack) return {};
    const outcome = resolveAttack(attack, {}, scene.dice)!;
    const taken = scene.change(attacker, (own) => applyToAttacker(own, attack, outcome, scene.dice, false));
    scene.change(defender, (own) => applyToDefender(own, attack, outcome));
    return scene.isQuiet ? {} : { lines: [noteOf(attack, outcome, taken)] };
  },
});
