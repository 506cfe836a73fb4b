import { z } from 'zod';
import { amount, line, list, number, numbers, prose, uid } from '#core/character/parts.ts';
import { technology } from '#systems/technology/schema.ts';
import { gear } from '#systems/gear/schema.ts';
import { crewMember } from './crew.ts';

const shipModule = z.looseObject({
  uid,
  id: line,
  /** The player's own name for it, such as a facility's "Medical bay". */
  name: line.optional(),
  quality: number.optional(),
  /** The slots bought of life support, quarters or a reactor, before quality shrinks them. 1 when left out. */
  size: number.optional(),
  /** A Weapon System's size of mount, the smallest when left out, with its weapon and who fires it. */
  mount: line.optional(),
  weapon: gear
    .pick({
      uid: true,
      id: true,
      name: true,
      quality: true,
      maker: true,
      quantity: true,
      paid: true,
      listPrice: true,
      technology: true,
    })
    .optional(),
  gunner: crewMember.optional(),
  /** What a Tech Array holds. */
  technology: list(technology),
});
export type ShipModule = z.infer<typeof shipModule>;

/** In light years. */
export const FARTHEST = 1_000_000_000;
export const MOST_JOURNEYS = 100;

const journey = z.looseObject({
  uid,
  name: line.optional(),
  lightYears: z.number().min(0).max(FARTHEST).optional(),
  /** How many gravity wells of each kind it crosses. */
  wells: numbers.optional(),
});
export type Journey = z.infer<typeof journey>;

export const ship = z.looseObject({
  uid,
  name: line.optional(),
  notes: prose.optional(),
  frame: line.optional(),
  /** The frame's. */
  quality: number.optional(),
  /** Points of Lift Value given up for slots. */
  liftTraded: number.optional(),
  /** How many people are aboard; 1 when left out. */
  crew: number.optional(),
  pilot: crewMember.optional(),
  engineer: crewMember.optional(),
  /** Whoever works the arrays. */
  operator: crewMember.optional(),
  modules: list(shipModule),
  journeys: list(journey, MOST_JOURNEYS),
  /** What the whole ship cost, if not its price: 0 for a gift or a prize. */
  paid: amount.optional(),
});
export type Ship = z.infer<typeof ship>;
