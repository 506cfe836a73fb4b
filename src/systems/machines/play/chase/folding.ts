import { outOfAction } from '#play/life.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import { type Chase, roundsLeft } from './chase.ts';

/** Why the quarry cannot fold now (R187). What will still stop it at the edge comes first. */
export function whyNoFold(chase: Chase): string | undefined {
  const ship = chase.ship.sheet.ship!;
  const drive = ship.modules.find(({ role }) => role === 'fold');
  const pilot = stationOf(ship, 'pilot');
  const out = outOfAction(chase.ship);
  if (chase.quarry.out) return 'A wreck cannot fold.';
  if (!drive) return 'It has no fold drive.';
  if (drive.isDamaged) return 'Its fold drive is damaged, and must be repaired first.';
  if (out) return `It cannot fold: ${out.label.toLowerCase()}.`;
  if (chase.quarry.speed === 0) return 'It cannot fold without an engine.';
  if (!pilot?.hand) return 'It has no pilot.';
  if (pilot.lock) return pilot.hand.out ? `Its pilot is ${pilot.hand.out.toLowerCase()}.` : pilot.lock;
  return roundsLeft(chase) > 0 ? 'No ship can fold inside a gravity well.' : undefined;
}
