import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import type { Rules } from '#core/rules/rules.ts';
import { newHangar } from '#systems/machines/hangar-file.ts';
import type { StockMachine } from './schema.ts';

/** More than any of them costs, since nobody pays for one. */
const FUNDS = { credits: 100_000_000, techPoints: 1000 };

/** In a hangar of its own, as an encounter takes a machine. */
export function stockBody(rules: Rules, stock: StockMachine): { file: Character; uid: string } {
  const { id: uid, name } = stock;
  const held = 'ship' in stock ? { ships: [{ ...stock.ship, uid }] } : { robots: [{ ...stock.robot, uid }] };
  const file = { ...newHangar(`bestiary-${uid}`, rules.version), name, hangar: FUNDS, ...held };
  return { file: withUids(rules.systems, file), uid };
}
