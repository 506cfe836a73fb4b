import { budgetOf, budgetsOf } from '#core/engine/budgets.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';

type Accounts = Pick<Sheet, 'legal' | 'budgets' | 'levels' | 'modules' | 'machines' | 'problems' | 'trusted'>;

/** The rest of the sheet of a fighter who is no character, and so has bought nothing and owns nothing. */
export function unbought(tally: Tally): Accounts {
  const budgets = Object.fromEntries(
    budgetsOf(tally.rules).all.map((id) => [id, budgetOf(tally, id)]),
  ) as Sheet['budgets'];
  return { legal: true, budgets, levels: [], modules: [], machines: [], problems: [], trusted: [] };
}
