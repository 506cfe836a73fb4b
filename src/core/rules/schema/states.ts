import { z } from 'zod';
import { KNACKS } from './combat.ts';
import { helplessState, id, text, whole } from './common.ts';

/** A situation or a state that anyone can be in (R98). */
export const stateRow = z.strictObject({
  id,
  name: text,
  /** When one is in it, and what it does besides its figures. */
  summary: text,
  /** What it adds, by the value or group of values. */
  figures: z.record(id, whole),
  /** Of the rows that share this, only the last in the table counts. */
  ladder: id.optional(),
  /** The situations together are never worse than this row. */
  isFloor: z.literal(true).optional(),
  /** The sides for whom it can be chosen in one attack. */
  inOneAttack: z.array(z.enum(['attacker', 'defender'])).optional(),
  /** A vessel can be in it too (R156). */
  befallsVessels: z.literal(true).optional(),
  /** Its heading among the conditions on offer. Without one, it is only ever chosen in an attack. */
  offeredUnder: text.optional(),
  rounds: whole.optional(),
  /** A rest ends it. */
  forFight: z.literal(true).optional(),
  helpless: helplessState.optional(),
  /** The words on the button that ends it. */
  ends: text.optional(),
  /** What an effect that `eases` it calls it. A switch for the same situation does not count as well. */
  cause: id.optional(),
  /** The situation whose bonuses count in place of the figures, for one who has any. */
  ownBonuses: id.optional(),
  /** The situations whose bonuses count meanwhile without being switched on. */
  bonuses: z.array(id).optional(),
  /** HUDs and wireless signals fail. */
  jams: z.literal(true).optional(),
  liftedBy: z.enum(KNACKS).optional(),
  /** The causes whose penalties count half meanwhile. */
  halves: z.array(id).optional(),
  /** The cause of a condition that ends it. */
  endedBy: id.optional(),
  /** Attacks pass through, but for one type of damage, and one's own touch nothing. */
  intangible: z.strictObject({ hurtBy: id }).optional(),
  /** What it makes one do, unless it is eased. */
  compels: text.optional(),
});
export type StateRow = z.infer<typeof stateRow>;

const fireRow = z.strictObject({ from: whole, name: text, loses: whole, onlyNatural: z.literal(true).optional() });
export type FireRow = z.infer<typeof fireRow>;

/** In Flames (R100). */
export const fireTable = z.strictObject({
  /** By the fire's level, in rising order. It `loses` life points each round, less so many for each AT. */
  rows: z.array(fireRow).min(1),
  lessEachAt: whole,
  damageType: id,
  naturalArmour: id,
  /** Each round in which nobody tends it. */
  grows: whole,
  /** The better of these and a d10 come off its level. */
  beatenWith: z.array(id).min(1),
  stripping: whole,
  offeredUnder: text,
});
