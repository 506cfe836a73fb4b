import type { Formula } from '#core/engine/formula.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { allOf, counted } from '#core/rules/format.ts';
import { onFire } from '#play/fire.ts';
import { roll, type Steps, type Totals } from '#play/procedure.ts';
import type { Condition } from '#play/vitals.ts';
import { armourAgainst } from './armour.ts';
import { type Attack, payloadOf, worked } from './attack.ts';
import { type ForcedCheck, forcedCheck, ignored, unresisted, type Verdict } from './check.ts';
import { damageTypeOf, surePercentage } from './damage.ts';
import type { TargetKind } from '#systems/creatures/kinds.ts';
import { targetKindOf } from './targets.ts';

/** What a hit goes on to do, unless the target saves (T75). */
export interface Aftereffect {
  id: string;
  name: string;
  /** Left out, it is for every kind of target. */
  of?: TargetKind[];
  save?: { name: string; uses: string; difficulty: Value };
  /** Left out, it lasts until it is removed. */
  rounds?: number | Formula;
  /** For one that a save only cuts short. */
  roundsIfSaved?: number;
  /** Base damage at the end of each round: that which meets armour, and that which does not. */
  damage?: number;
  piercing?: number;
  armourLost?: number;
  state?: Condition['state'];
  /** It stuns for one round, however long the rest lasts. */
  dazes?: boolean;
  ignites?: boolean;
}

declare module '#systems/gear/lines.ts' {
  interface Weapon {
    aftereffects?: Aftereffect[];
  }
}

function aftereffectsOf(attack: Attack): Aftereffect[] {
  return (payloadOf(attack).aftereffects ?? []).filter(({ of }) => !of || of.includes(targetKindOf(attack)));
}

function lossOf(attack: Attack, { damage = 0, piercing = 0 }: Aftereffect): number {
  const armour = armourAgainst(attack, damageTypeOf(attack)).total;
  return Math.floor((damage * surePercentage(armour, false)) / 100) + piercing;
}

function conditionOf(attack: Attack, effect: Aftereffect, rounds: number | undefined): Condition | undefined {
  const { id, name, state, armourLost, ignites, damage, piercing } = effect;
  if (ignites) return onFire(attack.rules.tables.fire.rows.find(({ loses }) => loses > 0)!.from);
  if (damage ?? piercing) {
    const loses = lossOf(attack, effect);
    return loses > 0 ? { kind: id, name, loses, rounds } : undefined;
  }
  // What is left of this round does not count, or a round's stun would be nothing to one who has acted.
  return { kind: id, name, state, armourLost, rounds: rounds && rounds + 1 };
}

function inWords({ name, loses, rounds, armourLost }: Condition): string {
  if (loses) return `${name}, ${counted(loses, 'life point')} a round for ${counted(rounds ?? 0, 'round')}`;
  if (armourLost) return `${name}, AT −${armourLost}`;
  return rounds ? `${name} for ${counted(rounds - 1, 'more round')}` : name;
}

function* suffered(attack: Attack, effect: Aftereffect, working: Value[], isSaved: boolean): Steps<Verdict> {
  const lasts = isSaved ? effect.roundsIfSaved : effect.rounds;
  if (isSaved && !lasts) return { working, text: 'Saved.', conditions: [] };
  const rounds = typeof lasts === 'object' ? yield* roll('Rounds', lasts, `${effect.id}/rounds`) : lasts;
  const dazed = effect.dazes && conditionOf(attack, { id: `${effect.id}/dazed`, name: 'Dazed', state: 'stunned' }, 1);
  const conditions = [conditionOf(attack, effect, rounds), dazed].filter((one) => !!one);
  const outcome = conditions.length > 0 ? allOf(conditions.map(inWords)) : 'The armour keeps it out';
  return { working, text: `${effect.save ? (isSaved ? 'Saved: ' : 'Failed: ') : ''}${outcome}.`, conditions };
}

function checkOf(attack: Attack, effect: Aftereffect, rolled: Totals): ForcedCheck {
  const { id, name, save } = effect;
  if (!save) return unresisted(name, rolled, () => suffered(attack, effect, [], false));
  return forcedCheck(attack, rolled, save, function* (target: Line[]) {
    const spared = ignored(attack, save.uses, save.difficulty);
    if (spared) return spared;
    const die = yield* roll(`${name} die`, '1d100', id);
    const result = worked('Save', [...target, { label: 'Die', amount: die }]);
    return yield* suffered(attack, effect, [save.difficulty, result], result.total >= save.difficulty.total);
  });
}

export function aftereffectChecks(attack: Attack, rolled: Totals): ForcedCheck[] {
  return aftereffectsOf(attack).map((effect) => checkOf(attack, effect, rolled));
}
