import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { SpecialInCombat } from '#core/rules/schema/combat.ts';
import type { WeaponStatus } from '#play/hooks.ts';
import type { Knacks, Line, Value } from '#core/engine/sheet.ts';
import type { Special, Weapon } from '#systems/gear/lines.ts';
import { summed } from '#core/engine/values/sums.ts';
import type { Attacker, Defender } from './sides.ts';
import { remembered } from '#core/rules/remembered.ts';

/** Whatever sets this attack apart from a plain one. `choicesFor` lists what each key can be. */
export interface Situation {
  /** The place of a range band, which stands in for a distance in `metres`. */
  band?: number;
  metres?: number;
  pointBlank?: boolean;
  /** A melee weapon is let fly. */
  thrown?: boolean;
  secondType?: boolean;
  /** The id of a row of the cover table. */
  cover?: string;
  fire?: 'burst' | 'automatic';
  radius?: number;
  /** It is a further target of an area attack that has been applied already. */
  sameShot?: boolean;
  extraAttacks?: number;
  targetChanges?: number;
  offHand?: boolean;
  /** The counterattack's bonus, if this is one. */
  counter?: number;
  /** Rounds of aim, and actions that training lets count as rounds. */
  aim?: number;
  aimActions?: number;
  /** These four are ids from the `tactics` tables. */
  moving?: string;
  targetSpeed?: string;
  calledShot?: string;
  manoeuvre?: string;
  /** The `key` of the part of a ship that is aimed at, and for one that is typed in, its row of the table of shares. */
  shipPart?: string;
  shipShare?: number;
  /** The manoeuvre deals half damage too. */
  harms?: boolean;
  quadruped?: boolean;
  /** The weapon's computer has found the opening. */
  computed?: boolean;
  /** The `key` of the weapon that a disarm is after. */
  disarms?: string;
  largeTarget?: boolean;
  totalAttack?: boolean;
  /** Fatigue points that go into the roll. */
  fatigue?: number;
  /** Rows of the table of states, for this attack alone. */
  attackerStates?: string[];
  attackModifier?: number;
  hidden?: boolean;
  /** Rounds in a row before this one in which the weapon has hit this target. */
  roundsOnTarget?: number;
  /** It strikes a vital point that is none of a body's parts. */
  vitalPoint?: boolean;

  defenderStates?: string[];
  totalDefence?: boolean;
  defendsAnother?: 'anyone' | 'weaker';
  defenceFatigue?: number;
  defenceModifier?: number;
  noDefence?: boolean;
  shieldOff?: boolean;
  shieldFacing?: boolean;
  archaicArmour?: boolean;
  /** It is the exception for a weapon that ignores armour. */
  armourHolds?: boolean;
  trapped?: boolean;
  noCriticals?: boolean;
  machine?: boolean;
  synthetic?: boolean;
  /** One who is typed in is a ship. */
  ship?: boolean;
}

/** One attack, before any die is rolled. */
export interface Attack {
  rules: Rules;
  attacker: Attacker;
  weapon: Weapon;
  /** What a launcher is loaded with. */
  grenade?: Weapon;
  defender: Defender;
  situation: Situation;
}

/** What does the damage. */
export function payloadOf({ weapon, grenade }: Attack): Weapon {
  return grenade ?? weapon;
}

export function isRanged({ category }: Weapon): boolean {
  return category !== 'melee' && category !== 'natural';
}

export function statusIn({ attacker, weapon }: Pick<Attack, 'attacker' | 'weapon'>): WeaponStatus {
  return attacker.statusOf?.(weapon) ?? { locks: [] };
}

/** Whether the attacker throws a die for it. */
export function isRolled(attack: Attack): boolean {
  const { unguided, cannotMiss } = statusIn(attack);
  return !unguided && !cannotMiss;
}

/** Not by choice, nor when they cannot (R94, R141). */
export function makesDefence({ defender, situation }: Attack): boolean {
  return !situation.noDefence && !defender.isHelpless && !defender.hasDamageResistance && !defender.fixedDefence;
}

const merged = remembered((own: Knacks) => remembered((weapon: Knacks): Knacks => ({ ...own, ...weapon })));

export function knacksOf(attack: Attack): Knacks {
  const { knacks } = attack.weapon;
  return statusIn(attack).unguided ? knacks : merged(attack.attacker.knacks)(knacks);
}

export type Quality = Special & SpecialInCombat & { name: string };

export function qualityOf(rules: Rules, special: Special): Quality {
  const entry = findEntry(rules, special.id, 'special');
  return { ...special, name: entry?.name ?? special.label, ...entry?.combat };
}

const qualitiesUnder = remembered((rules: Rules) =>
  remembered((specials: Special[]) => specials.map((special) => qualityOf(rules, special))),
);

export function qualitiesOf({ rules, weapon, grenade }: Attack): Quality[] {
  const own = weapon.specials.length > 0 ? qualitiesUnder(rules)(weapon.specials) : [];
  return grenade ? [...own, ...qualitiesUnder(rules)(grenade.specials)] : own;
}

/** The weapon's special quality that has this rule. */
export function qualityWith(attack: Attack, rule: keyof SpecialInCombat): Quality | undefined {
  return qualitiesOf(attack).find((quality) => quality[rule] !== undefined);
}

/** A sum to show. After the first, lines that come to nothing are left out. */
export function worked(name: string, terms: (Line | false | undefined)[]): Value {
  const lines: Line[] = [];
  for (const line of terms) if (line && (line.amount !== 0 || lines.length === 0)) lines.push(line);
  return summed(name, name, lines);
}
