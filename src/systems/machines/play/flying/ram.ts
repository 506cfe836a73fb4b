import type { Dice } from '#core/engine/dice.ts';
import type { Value } from '#core/engine/sheet.ts';
import { multiplying, summed } from '#core/engine/values/sums.ts';
import { oneLine } from '#core/rules/format.ts';
import { applyToDefender, headlineOf } from '#play/attack/apply.ts';
import { type Attack, worked } from '#play/attack/attack.ts';
import { checkNotes } from '#play/attack/check.ts';
import { lossesOf, oddsOfAttack } from '#play/attack/odds.ts';
import { defenderOf, type Plan } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { plainSide } from '#play/attack/typed.ts';
import { type Aimed, aimed, fireVolley, notesOf } from '#play/attack/volley.ts';
import type { Totals } from '#play/procedure.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { whyNoContact } from '#systems/machines/play/chase/range.ts';
import { sizeLine } from '#systems/machines/ship/hull.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { ramLock } from './locks.ts';

/** All that was chosen, typed and rolled for a ram (R169). */
export interface Ram extends Pick<Plan, 'target' | 'typedDefender' | 'situation' | 'dice'> {
  movement: number;
  /** The dice of the checks that the impact forces on the ship that rams. */
  ownChecks?: Totals;
}

export interface Collision {
  hit: Aimed;
  /** What the ship that rams takes, on a hit. */
  impact?: Aimed;
}

/** Its Flight Value, as far as its engine still drives it. */
export function topMovement({ sheet }: Fighter): number {
  const { flight, sublight } = sheet.machine as ShipSheet;
  const share = Math.min(1, sheet.ship!.sublight.total / sublight.total);
  return share > 0 ? Math.max(1, Math.floor(flight.total * share)) : 0;
}

export function ramDamage({ sheet }: Fighter, movement: number): Value {
  const { size } = sheet.ship!.frame!;
  return summed('damage', 'Damage', [
    sizeLine(size, size.physicalAttack, 31, 'R46'),
    multiplying(size.physicalAttack, movement, { label: 'Movement', page: 31, ruling: 'R169' }),
  ]);
}

/** The margin has been settled, so neither a defence nor a shield's fixed one takes from it. */
function impactOf(ship: Fighter, { rules, weapon }: Attack, margin: number, checks?: Totals): Aimed {
  const unguided = worked('Impact', [{ label: 'The ram’s margin', amount: margin, ruling: 'R169' }]);
  const own = defenderOf(ship);
  const attack: Attack = {
    rules,
    weapon,
    attacker: { ...plainSide(), statusOf: () => ({ locks: [], unguided }) },
    defender: { ...own, shield: own.shield && { ...own.shield, defence: 0 } },
    situation: { noDefence: true, ship: true },
  };
  const plan = { situation: attack.situation, dice: { checks } };
  return { plan, attack, isBlind: false, outcome: resolveAttack(attack, plan.dice) };
}

/** The life that the ship that rams loses, on average over every way that the dice can fall. */
export function expectedImpact(ship: Fighter, attack: Attack): number {
  return oddsOfAttack(attack, lossesOf(impactOf(ship, attack, 1).attack)).damage;
}

/** Without `target`, theirs are the typed figures. */
export function collisionOf(ship: Fighter, { movement, ownChecks, ...chosen }: Ram, target?: Fighter): Collision {
  const damage = ramDamage(ship, movement);
  // Without the hull's action area, since a ram is at one ship.
  const hull = { ...ship.sheet.weapons[0]!, name: `Ram at movement ${movement}`, damage, specials: [] };
  const rammer = { ...ship, sheet: { ...ship.sheet, weapons: [hull] } };
  const plan = { ...chosen, weapon: hull.key, situation: { ...chosen.situation, ship: true } };
  const hit = aimed(ship.rules, plan, rammer, target)!;
  return { hit, impact: hit.outcome?.damage && impactOf(ship, hit.attack, hit.outcome.margin, ownChecks) };
}

/** Nothing, if the ram cannot be made or lacks a die or the target's Defence. */
export function madeCollision(ship: Fighter, ram: Ram, target?: Fighter): Collision | undefined {
  const { movement } = ram;
  const isInReach = Number.isInteger(movement) && movement >= 1 && movement <= topMovement(ship);
  if (ramLock(ship) ?? whyNoContact(ship, target, ram.target) ?? !isInReach) return undefined;
  const collision = collisionOf(ship, ram, target);
  return collision.hit.outcome && !collision.hit.isBlind ? collision : undefined;
}

export function collisionNotes({ hit, impact }: Collision): string[] {
  if (!impact?.outcome) return notesOf([hit]);
  const { attack, outcome } = impact;
  const own = [headlineOf(outcome), ...checkNotes(outcome.checks), ...outcome.conditions.map(({ name }) => name)];
  return [...notesOf([hit]), `${oneLine(attack.defender.name!)} takes the impact. ${own.join('. ')}.`];
}

/** What it does to the ship that rams. */
export function applyRam(draft: Vitals, { hit, impact }: Collision, dice: Dice): void {
  fireVolley(draft, [hit], dice);
  if (impact?.outcome) applyToDefender(draft, impact.attack, impact.outcome);
}
