import { z } from 'zod';
import { list, number } from '#core/character/parts.ts';

/** A unit of power that one module gives another, by their uids. `rounds` count towards a short circuit. */
const route = z.looseObject({ from: z.string(), to: z.string(), rounds: number.optional() });
export type Route = z.infer<typeof route>;

/** Where a ship’s power has been sent. */
export const powerState = z.looseObject({
  routes: list(route),
  /** The quality that short circuits have taken from each module, and the rounds until it is back. */
  shorted: list(z.looseObject({ module: z.string(), lost: number, rounds: number })),
  /** Until the round ends: the units moved, and whether the engineer can do no more. */
  moved: number.optional(),
  isBusy: z.boolean().optional(),
  shieldDown: z.boolean().optional(),
});
export type PowerState = z.infer<typeof powerState>;

export function powerIn(draft: { ship?: { power?: PowerState } }): PowerState {
  draft.ship ??= {};
  draft.ship.power ??= {};
  return draft.ship.power;
}
