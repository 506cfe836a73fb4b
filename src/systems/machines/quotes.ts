import { briefly, changesBetween, POINTS_LEFT } from '#core/advice/changes.ts';
import { edited, type Recipe } from '#core/advice/edit.ts';
import type { Character } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { cannotAfford } from '#core/engine/offers.ts';
import { errorsOnlyIn } from '#core/engine/severity.ts';
import type { Budget, Fault, Sheet } from '#core/engine/sheet.ts';
import { signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figureId } from './changes.ts';
import { type Fund, fundOf, FUNDS } from './hangar.ts';
import type { Machine } from './machine.ts';

/** What any change to a ship or robot would do, found by making it. */
export interface Quote {
  /** How many more it would use; below 0 for fewer. */
  credits: number;
  techPoints: number;
  /** Why it cannot be had. */
  locks: Fault[];
  /** Want of room or power bars nothing, since the player may mend that next. */
  warnings: Fault[];
  /** "Life +150". */
  changes: string[];
}

const MENDED_NEXT = new Set(['ship-slots', 'ship-power', 'ship-lift', 'ship-crew', 'robot-power']);

/** A ship's own account has its allowance in it. */
function accountOf(sheet: Sheet, { budgets }: Machine, fund: Fund['id']): Budget {
  return budgets.find(({ id }) => id === fund) ?? sheet.budgets[fund];
}

export function quoteOf(rules: Rules, character: Character, sheet: Sheet, machine: Machine, recipe: Recipe): Quote {
  const after = derive(rules, edited(character, recipe));
  const changed = after.machines.find(({ uid }) => uid === machine.uid)!;
  const brought = errorsOnlyIn(after, sheet).filter((problem) => !fundOf(problem));
  const isCost = (id: string): boolean =>
    id === figureId(machine, machine.price) || FUNDS.some((fund) => fund.id === id);
  const changes = changesBetween(rules, sheet, after)
    .filter(({ id }) => !isCost(id))
    .map((change) => ({ ...change, name: change.name.replace(`${changed.name}: `, '') }));
  const quote: Quote = {
    credits: 0,
    techPoints: 0,
    locks: brought.filter(({ subject }) => !MENDED_NEXT.has(subject)),
    warnings: brought.filter(({ subject }) => MENDED_NEXT.has(subject)),
    changes: [
      ...changes.flatMap(({ group, name, before = 0, after: now = 0 }) =>
        group === POINTS_LEFT ? `${name} left ${signed(now - before)}` : [],
      ),
      ...briefly(changes),
    ],
  };
  for (const { id, key } of FUNDS) {
    const { spent, left } = accountOf(sheet, machine, id);
    quote[key] = accountOf(after, changed, id).spent - spent;
    quote.locks.push(...cannotAfford(rules, id, quote[key], left));
  }
  return quote;
}
