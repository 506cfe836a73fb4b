import { z } from 'zod';
import { helplessState, period } from '#core/rules/schema/common.ts';
import { amount, line, list, number, numbers, uid } from '#core/character/parts.ts';
import { shipState } from '#systems/machines/play/state.ts';
import { technologyState } from './technology/state.ts';

/** The part of a point that time has earned so far (R77). */
const part = z.number().min(0).max(1).optional();

/** Something that ails a character for a while. But for a `row`, it holds its own figures. */
const condition = z.looseObject({
  uid,
  /** What it is, for one that a hit does not bring twice: `prone`, or the id of a weapon's special quality. */
  kind: line.optional(),
  /** The row of the table of states whose figures it has. */
  row: line.optional(),
  /** The id of the weapon's quality against which alone that row counts. */
  against: line.optional(),
  /** A condition of this cause ends it, as a critical ends flight. */
  endedBy: line.optional(),
  /** A fire's level, whether it was fought this round, and whether the clothes are off (R100). */
  fire: number.optional(),
  tended: z.boolean().optional(),
  stripped: z.boolean().optional(),
  /** The life points that it takes at the end of each round, and the AT that it takes off against every attack. */
  loses: number.optional(),
  armourLost: number.optional(),
  /** What speeds and loads are divided by. */
  weighs: number.optional(),
  /** The rounds spent so far in a hazard that mounts. */
  exposed: number.optional(),
  /** That hazard is the vacuum in a ship, and ends when they have air again. */
  inShip: z.boolean().optional(),
  name: line,
  /** What it does, in words. */
  note: line.optional(),
  /** Added to `to`: a value or a group of values, all actions when left out. */
  amount: number.optional(),
  to: line.optional(),
  /** How much of the amount goes each round or `fadesPer`, and the amount at which that stops. */
  fades: number.optional(),
  fadesPer: period.optional(),
  fadesTo: number.optional(),
  part,
  /** It ends when these have passed. Without them it lasts until it is removed or heals. */
  rounds: number.optional(),
  /** A wound's penalty, which Regeneration lessens day by day. */
  heals: z.boolean().optional(),
  /** The `key` of the weapon that it puts out of use. */
  weapon: z.string().optional(),
  /** What it leaves the character unable to do (R94). */
  state: helplessState.optional(),
  /** `critical`, `stabilising` or the id of a weapon's special quality. */
  cause: line.optional(),
  /**
   * One end of a trap. `strength` is what the victim struggles against, if they can. The two ends of one that is kept
   * `byHand` share a `grip`.
   */
  hold: z
    .looseObject({ strength: number.optional(), byHand: z.boolean().optional(), grip: line.optional() })
    .optional(),
  /** The part of a ship that a critical struck, with which it is repaired. */
  shipPart: line.optional(),
  /** They are dead of it, whatever life they have left. */
  isFatal: z.boolean().optional(),
  /** The hazard that caused it, or that it makes the character immune to. */
  hazard: line.optional(),
  immuneTo: line.optional(),
  /** The key of the entry whose use it is, and of the situational bonuses that count meanwhile. */
  use: z.string().optional(),
  switches: z.string().optional(),
  /** The id of the one foe who has surprised them, or the number of a typed foe whom they have (R171). */
  surprisedBy: line.optional(),
  surprises: line.optional(),
  /** The fighter's next attack ends it. */
  forOneAttack: z.boolean().optional(),
  /** A rest ends it. */
  forFight: z.boolean().optional(),
  /** The optional module that brought it, without which it is not felt. */
  module: line.optional(),
});
export type Condition = z.infer<typeof condition>;

/** The working of a figure, kept as it was. */
export const lines = list(
  z.looseObject({ label: z.string(), amount: z.number(), detail: z.string().optional() }),
).unwrap();

const die = z.looseObject({
  kind: z.enum(['plain', 'open', 'fumble']),
  faces: z.tuple([number, number.optional()]),
  amount: number,
});

/** The ids of what is chosen in each group of an attack's choices, and any figure that was typed instead. */
const picks = z.record(z.string(), z.union([z.array(z.string()), z.number()]).optional());
export type Picks = z.infer<typeof picks>;

/** What is remembered of a target. `figures` are those of one who is typed in, and `grenade` was launched at them. */
const foe = z.looseObject({
  id: line,
  picks,
  figures: z.record(line, z.number().optional()).optional(),
  grenade: z.string().optional(),
});

/** A hit from someone who is typed in, with the ability and die of any defence that was made. */
const incoming = z.looseObject({
  attacker: z.looseObject({ total: z.number(), melee: z.boolean().optional(), special: line.optional() }),
  picks,
  /** `unwarded` is the ability without the ward that made the defence, if there is damage that the ward lets by. */
  defence: z.looseObject({ die, lines, unwarded: lines.optional() }).optional(),
  /** What stood for the defence of one who could make none. */
  helpless: lines.optional(),
  checks: z.record(line, number.optional()).optional(),
});

const typedHit = z.looseObject({
  damage: number.optional(),
  type: line.optional(),
  penetration: number.optional(),
  strength: number.optional(),
  special: line.optional(),
});

/** An attack as it was made, for its further targets. */
const shot = z.looseObject({
  /** The `key` of the weapon, and of a launcher's grenade. */
  weapon: z.string(),
  grenade: z.string().optional(),
  /** The ability before the die, and its total against no cover and against each row of the cover table. */
  lines,
  byCover: list(z.number()).unwrap(),
  die: die.optional(),
  /** How it was for the first target. Each further one starts from this. */
  target: z.looseObject({ cover: line.optional(), hidden: z.boolean().optional(), vitalPoint: z.boolean().optional() }),
});
export type Shot = z.infer<typeof shot>;

/** Total attack, or total defence. */
const stance = z.enum(['attack', 'defence']);
export type Stance = z.infer<typeof stance>;

/** What has been made of an entry's use. Those that are spent come back in `wait` rounds, or after a fight or a rest. */
const stateOfUse = z.looseObject({
  spent: number.optional(),
  wait: number.optional(),
  until: z.enum(['fight', 'rest']).optional(),
  count: number.optional(),
  /** A count for each name, and the name whose count is in force. */
  tallies: list(z.looseObject({ who: line, count: number })),
  facing: line.optional(),
});
export type UseState = z.infer<typeof stateOfUse>;

/** What Overcoming Death did to the build, so that Undo in play can take that back too. */
const revivalTrace = z.looseObject({
  /** The uids of the log entries and adjustments that it added. */
  added: z.array(line),
  /** How many levels it left, and for each that it took, the uids of the adjustments that were moved down from it. */
  levels: number,
  lost: z.array(z.array(line)),
  createdAtLevel: number.optional(),
});
export type RevivalTrace = z.infer<typeof revivalTrace>;

const fileLine = z.looseObject({ uid, status: line.optional() }).optional();

/** What a command did to the character's gear and log, so that Undo in play can take that back too. */
const filed = z.looseObject({
  /** Each line that differs, and its place. One that was added has no `before`, and one that went no `after`. */
  changes: z.array(
    z.looseObject({ list: z.enum(['gear', 'ledger']), index: number, before: fileLine, after: fileLine }),
  ),
  /** The id of the one-off item that it made. */
  design: line.optional(),
});
export type Filed = z.infer<typeof filed>;

const own = z.looseObject({
  lifeLost: number.optional(),
  shieldLost: number.optional(),
  /** `shieldLost` as the round began, which tells whether the shield has been hit since. */
  shieldLostBefore: number.optional(),
  /** Rounds fired since the last reload, by the weapon's `key`. */
  fired: numbers.optional(),
  lifePart: part,
  /** They were stabilised, and have lost no life since. */
  stabilised: z.boolean().optional(),
  fatigueSpent: number.optional(),
  /** Those of them that went into rolls this round. */
  effortSpent: number.optional(),
  /** Rounds that have passed since the last rest. */
  roundsPassed: number.optional(),
  /** How many of each line of gear are used up but still in the file, by its `uid`. It is 0 once the file has lost them. */
  used: numbers.optional(),
  /** The latest change to the file, and the id of its command. */
  filed: filed.extend({ by: line }).optional(),
  /** The `key` of the weapon that the play sheet shows first. */
  mainWeapon: z.string().optional(),
  /** Power cells that are switched on. */
  cellsRunning: number.optional(),
  /** The rounds of charge that each line of cells has given, by its `uid`. */
  drawn: z.record(line, amount).optional(),
  /** The first release's, for all cells together. */
  chargeUsed: number.optional(),
  /** Only a ship's. */
  ship: shipState.optional(),
  /** Who was last given a mech's controls. */
  control: z.enum(['pilot', 'ai']).optional(),
  /** An earlier release's damaged modules and components. */
  damaged: list(z.string()),
  conditions: list(condition),
  technology: technologyState.optional(),
  /** Credits that play has spent. The play sheet moves them into the character's log. */
  owed: list(z.looseObject({ credits: amount, note: z.string() })),
  /** Checks passed towards an immunity, by hazard. */
  passes: numbers.optional(),
  /** The situational bonuses that are switched on, by their `key`. */
  switches: list(z.string()),
  /** Where each of those that grow or shrink stands. It is kept while the switch is off. */
  switchAmounts: z.record(z.string(), number).optional(),
  /** By the usable's `key`. */
  uses: z.record(z.string(), stateOfUse).optional(),
  /** Defences made this round, and since the last attack (Taking Fire). */
  defences: number.optional(),
  takingFire: number.optional(),
  /** The bonus of a counterattack that was earned this round and is still to be made. */
  counter: number.optional(),
  /** What they have committed to, or used up, until the round ends. */
  thisRound: z
    .looseObject({
      stance: stance.optional(),
      attacked: z.literal(true).optional(),
      /** They have defended another, or struggled against a hold. */
      guarded: z.literal(true).optional(),
      struggled: z.literal(true).optional(),
      /** They have attacked with their shield, or with both hands. */
      shieldLowered: z.literal(true).optional(),
      aimActions: number.optional(),
      /** The `key` of each of a ship's weapons that has been used or reloaded. */
      guns: list(z.string()),
      /** They have had this round's check for being where a ship has no air. */
      metVacuum: z.literal(true).optional(),
      /** Choices that hold for the round, by target, and under `own` those that hold against any. */
      picks: z.record(line, picks).optional(),
    })
    .optional(),
  /** This round's last attack. */
  lastShot: shot.optional(),
  /** Their targets since the last rest, the latest first. */
  foes: list(foe),
  /** A hit whose damage is still to be entered, and the last whose damage was. */
  incoming: incoming.optional(),
  lastHit: typedHit.optional(),
  /** The latest attempt to revive them. */
  revival: revivalTrace.optional(),
  /** By optional module, which checks its own. */
  modules: z.record(line, z.unknown()).optional(),
});

/** What play has done to a fighter. It counts what is lost, not what is left, so that it outlasts a change to the build. */
export const vitals = own.extend({
  /** Those of each of their machines, by its `uid`. */
  machines: z.record(z.string(), own).optional(),
});
export type Vitals = z.infer<typeof vitals>;
