import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import type { Fighter } from '#play/standing.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';

export interface Piece extends TechnologyLine {
  entry: EntryOf<'technology'>;
  /** The `uid` of the item that it is fitted to. */
  on?: string;
}

function listed(rules: Rules, sheet: Sheet): Piece[] {
  const pieces = (lines: TechnologyLine[], on?: string): Piece[] =>
    lines.map((line) => ({ ...line, on, entry: findEntry(rules, line.id, 'technology')! }));
  return [
    ...sheet.gear.flatMap(({ uid, status, technology }) => (status === 'carried' ? pieces(technology, uid) : [])),
    ...pieces(sheet.technology),
  ];
}

const known = remembered((rules: Rules) => remembered((sheet: Sheet) => listed(rules, sheet)));

/** The technology that a fighter has with them, working or not. */
export function piecesOf({ rules, sheet }: Pick<Fighter, 'rules' | 'sheet'>): Piece[] {
  return known(rules)(sheet);
}

export function workingPieces(fighter: Pick<Fighter, 'rules' | 'sheet'>): Piece[] {
  return piecesOf(fighter).filter(({ state }) => state === 'active');
}

/** Why nobody can work a ship's technology now. */
export function operatorLock({ ship }: Sheet): string | undefined {
  return ship && stationOf(ship, 'arrays')?.lock;
}

/** "Accelerator (Heavy Pistol)". */
export function pieceName({ name, host }: Piece): string {
  return host ? `${name} (${host})` : name;
}
