import type { Line } from '#core/engine/sheet.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import { eased, type Fighter } from './standing.ts';

/** What a fight does to this skill (p. 30), with the training that lifts it. Nothing for most skills. */
export function underFireLines({ rules, sheet }: Fighter, id: string): Line[] {
  const row = rules.tables.underFire.find(({ skill }) => skill === id);
  const knacks = sheet.ship ? stationOf(sheet.ship, 'engineer')?.hand?.knacks : sheet.knacks;
  return row ? eased({ label: row.name, amount: row.penalty, page: 30 }, knacks?.[row.liftedBy], 1) : [];
}
