import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { PlayHooks } from '#play/hooks.ts';
import type { Fighter } from '#play/standing.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { chaseHooks } from './chase/hooks.ts';
import { damageHooks, damageStep } from './damage/hooks.ts';
import { flyingHooks, flyingStep } from './flying/hooks.ts';
import { following } from './following.ts';
import { beforeArrays, withArrays } from './power/arrays.ts';
import { powerHooks, powerStep } from './power/hooks.ts';
import type { ShipState } from './state.ts';

/** What one part of a ship's state makes of its figures. It is pure, and gives the same ship back if it changes nothing. */
export type ShipStep = (ship: ShipSheet, state: ShipState, rules: Rules) => ShipSheet;

const MOST_KEPT = 200;
const byState = remembered((_built: ShipSheet) => new Map<string, Sheet>());

/** It starts from the ship as it was built and crewed, so it may be given its own result. */
function stepped({ rules, vitals: { ship: state = {} } }: Fighter, sheet: Sheet): Sheet {
  const built = sheet.machine as ShipSheet;
  const { damage, power, flying } = state;
  if (!damage && !power && !flying && sheet.ship === built) return sheet;
  const known = byState(built);
  const key = JSON.stringify([damage, power, flying]);
  const kept = known.get(key);
  if (kept) return kept;
  // A copy, since the steps' results outlive a draft.
  const plain = JSON.parse(JSON.stringify({ damage, power, flying })) as ShipState;
  const ship = [damageStep, powerStep, flyingStep].reduce((now, step) => step(now, plain, rules), built);
  if (known.size >= MOST_KEPT) known.clear();
  return known.set(key, ship === sheet.ship ? sheet : following(sheet, ship)).get(key)!;
}

const asItStands = (ship: Fighter): Sheet => withArrays(ship, stepped(ship, beforeArrays(ship.sheet)));

export function shipHooks(usual: PlayHooks[]): PlayHooks[] {
  // Power comes before damage, since a short circuit early in a long rest gives the life support its power back.
  return [...usual, { played: asItStands }, powerHooks, damageHooks, flyingHooks, chaseHooks];
}
