import { applyToAttacker, applyToDefender, noteOf } from '#play/attack/apply.ts';
import { isRanged } from '#play/attack/attack.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { isSurprisedBy } from '#play/initiative.ts';
import { weaponOf } from '#play/weapons.ts';
import { encounterCommands } from './participant.ts';

export const strikes = encounterCommands('strikes', {
  /**
   * An attack on one fighter that nobody sets up or watches. Its dice are the command's, surprise and a counterattack that
   * is due count by themselves, and it keeps nothing for a dialog. The weapon and a launcher's grenade go by their `key`.
   */
  make(
    scene,
    _draft,
    attackerId: string,
    target: string,
    weapon: string,
    extraAttacks?: number,
    targetChanges?: number,
    grenade?: string,
  ) {
    const attacker = scene.fighter(attackerId);
    const defender = scene.fighter(target);
    if (!attacker || !defender) return {};
    const held = weaponOf(attacker, weapon);
    const situation = {
      extraAttacks,
      targetChanges,
      counter: held && !isRanged(held) ? attacker.vitals.counter : undefined,
      defenderStates: isSurprisedBy(defender, attacker) ? ['surprised'] : undefined,
    };
    const attack = attackOf(attacker.rules, { weapon, grenade, situation }, attacker, defender);
    if (!attack) return {};
    const outcome = resolveAttack(attack, {}, scene.dice)!;
    const taken = scene.change(attacker, (own) => applyToAttacker(own, attack, outcome, scene.dice, false));
    scene.change(defender, (own) => applyToDefender(own, attack, outcome));
    return scene.isQuiet ? {} : { lines: [noteOf(attack, outcome, taken)] };
  },
});
