import { edited } from '#core/advice/edit.ts';
import { appendAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { withNewUids, withUids } from '#core/character/uids.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import { walk } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { FUNDS } from '#systems/machines/hangar.ts';
import { MOST_MACHINES } from '#systems/machines/schema/schema.ts';
import type { StockMachine } from './schema.ts';

const MOST = { credits: LIMITS.amount, techPoints: LIMITS.number };

/** A hangar with a copy in it and the funds for that, so that as much is left to spend as before. Nothing, if it is full. */
export function withStock(rules: Rules, hangar: Character, stock: StockMachine, uid: string): Character | undefined {
  const [list, build] = 'ship' in stock ? (['ships', stock.ship] as const) : (['robots', stock.robot] as const);
  if ((hangar[list]?.length ?? 0) >= MOST_MACHINES) return undefined;
  const added = edited(withUids(rules.systems, hangar), (draft) =>
    appendAt(draft, [list], { uid, ...structuredClone(build) }),
  );
  const [before, after] = [walk(rules, hangar), walk(rules, added)];
  const funds = { ...hangar.hangar };
  for (const { id, key } of FUNDS) {
    funds[key] = Math.min(MOST[key], (funds[key] ?? 0) + balanceOf(after, id).spent - balanceOf(before, id).spent);
  }
  return withNewUids(rules.systems, { ...added, hangar: funds });
}
