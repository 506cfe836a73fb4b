import { withId } from '#core/rules/lookups.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Manoeuvre } from '#core/rules/schema/tactics.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Stance } from '#play/vitals.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { type Attack, isRanged, knacksOf, qualityWith, statusIn } from './attack.ts';
import { isArea } from './same-shot.ts';
import { isAtShip } from './targets.ts';

// What an attack's ids come to. A choice that this weapon cannot make counts for nothing, so one that is left over from
// another weapon does no harm.

export type Part = Tables['tactics']['parts'][number];

/** A grenade from the hand, or a melee weapon that is let fly. */
export function isThrown({ weapon, situation }: Attack): boolean {
  return !!weapon.thrown && (isRanged(weapon) || !!situation.thrown);
}

/** Whether it is made from a distance. */
export function isShot(attack: Attack): boolean {
  return isRanged(attack.weapon) || isThrown(attack);
}

/** The penalty up to each distance. A throw's last band has an end. */
export function bandsOf(attack: Attack): Weapon['bands'] {
  const { bands, thrown } = attack.weapon;
  if (!thrown || !isThrown(attack)) return bands;
  const { times, penalty } = attack.rules.tables.tactics.throwing.far;
  return [
    { upTo: thrown.total, penalty: 0 },
    { upTo: thrown.total * times, penalty },
  ];
}

/** The place among `bandsOf` of the one that the target is in. */
export function bandOf(attack: Attack): number {
  const { band, metres = attack.apart?.metres ?? 0 } = attack.situation;
  const bands = bandsOf(attack);
  const found = band ?? bands.findIndex(({ upTo = Infinity }) => metres <= upTo);
  return bands[found] ? found : bands.length - 1;
}

/** Whether the attacker's own skill goes into it. */
export function isGuided(attack: Attack): boolean {
  const { unguided, cannotMiss } = statusIn(attack);
  return !unguided && !cannotMiss;
}

/** Someone without a sheet made it, and all that is known is its total. */
export function isCalledOut(attack: Attack): boolean {
  return attack.attacker.name === undefined && !!statusIn(attack).unguided;
}

/** A part or a manoeuvre is picked on one target. */
export function canPick(attack: Attack): boolean {
  return (isGuided(attack) || isCalledOut(attack)) && !isArea(attack);
}

/** A ship has no head to aim at and no legs to sweep, and is too coarse a weapon for another's (R156). */
export function canPickBody(attack: Attack): boolean {
  return canPick(attack) && !attack.attacker.isShip && !isAtShip(attack);
}

/** A robot or a drone has none of a person's parts to aim at (R165). */
export function hasBodyParts({ defender }: Attack): boolean {
  return !defender.components && !defender.fixedDefence;
}

/** Why this weapon cannot make the manoeuvre. */
export function barTo(attack: Attack, { needs }: Manoeuvre): string | undefined {
  const fits = !isThrown(attack) && needs?.any.some((tag) => attack.weapon.tags?.includes(tag));
  return needs && !fits ? needs.says : undefined;
}

/** The one that was chosen. A trapping weapon has its own way. */
export function manoeuvreOf(attack: Attack): Manoeuvre | undefined {
  if (!attack.situation.manoeuvre) return undefined;
  const chosen = withId(attack.rules.tables.tactics.manoeuvres, attack.situation.manoeuvre);
  return chosen && canPickBody(attack) && !qualityWith(attack, 'traps') && !barTo(attack, chosen) ? chosen : undefined;
}

/** It is a manoeuvre that is not meant to wound. */
export function isHarmless(attack: Attack): boolean {
  const manoeuvre = manoeuvreOf(attack);
  return !!manoeuvre && !(manoeuvre.mayHarm && attack.situation.harms);
}

export function weaponToTake({ defender, situation }: Attack): Pick<Weapon, 'key' | 'name'> | undefined {
  const held = defender.held?.();
  return held?.find(({ key }) => key === situation.disarms) ?? held?.[0];
}

export function isTrapped({ defender, situation }: Attack): boolean {
  return !!situation.trapped || !!defender.vitals.conditions?.some(({ kind }) => kind === 'trapped');
}

/** What halves the penalty of this one called shot or manoeuvre, after a check that the player has passed. */
export function computerOf(attack: Attack): Line | undefined {
  const { 'computes-manoeuvres': computer, hud } = knacksOf(attack);
  return attack.situation.computed && hud ? computer : undefined;
}

/** A manoeuvre picks no part. */
export function partOf(attack: Attack): Part | undefined {
  if (!attack.situation.calledShot) return undefined;
  const part = withId(attack.rules.tables.tactics.parts, attack.situation.calledShot);
  return part && canPickBody(attack) && hasBodyParts(attack) && !manoeuvreOf(attack) ? part : undefined;
}

/** What makes the weapon Precise. */
export function precisionOf(attack: Attack): Pick<Line, 'label' | 'page'> | undefined {
  const isBare = attack.weapon.tags?.includes(attack.rules.tables.tactics.preciseTag);
  return qualityWith(attack, 'precise') ?? (isBare ? { label: 'Precise, as bare hands are' } : undefined);
}

/** How many more actions can count as rounds of aim this round. */
export function aimActionsLeft(attack: Attack): number {
  const most = knacksOf(attack)['aims-in-an-action']?.amount ?? 0;
  return Math.max(0, most - (attack.attacker.vitals.thisRound?.aimActions ?? 0));
}

export function aimActionsOf(attack: Attack): number {
  const { aimActions } = attack.situation;
  return aimActions && isShot(attack) ? Math.min(aimActions, aimActionsLeft(attack)) : 0;
}

/** Before what training adds. */
export function roundsAimed(attack: Attack): number {
  return isShot(attack) ? Math.max(0, attack.situation.aim ?? 0) + aimActionsOf(attack) : 0;
}

/** One that has been taken holds for the round. */
export function stanceOf(attack: Attack, side: 'attacker' | 'defender'): Stance | undefined {
  const { situation } = attack;
  const { thisRound, defences } = (side === 'attacker' ? attack.attacker : attack.defender).vitals;
  if (thisRound?.stance) return thisRound.stance;
  if (side === 'attacker') return situation.totalAttack && !defences ? 'attack' : undefined;
  return situation.totalDefence && !thisRound?.attacked ? 'defence' : undefined;
}

/** The fatigue points that a side puts into its roll, as far as it has them. */
export function effortOf(attack: Attack, side: 'attacker' | 'defender'): number {
  const asked = side === 'attacker' ? attack.situation.fatigue : attack.situation.defenceFatigue;
  return asked ? Math.max(0, Math.min(asked, attack[side].mostEffort ?? 0)) : 0;
}
