import type { Fighter } from '#play/standing.ts';
import type { Feed } from '#systems/machines/ship/rerouting.ts';
import { feedersOf } from './rerouting.ts';

/** The boosted and starved modules, as the diagram takes them. */
export function powerMarks(ship: Fighter): { part: string; kind: Feed; text: string }[] {
  return feedersOf(ship).flatMap(({ uid, name, feed, text }) =>
    feed ? { part: uid, kind: feed, text: `${name} is ${feed}. ${text}.` } : [],
  );
}
