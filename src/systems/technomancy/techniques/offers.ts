import { cannotAfford } from '#core/engine/offers.ts';
import type { Fault, Sheet } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { priceOf } from '#systems/technomancy/bridge.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { countBought, creditCharges, techPointCharges, type Ware } from './costs.ts';
import { levelFaults, optionFaults } from './faults.ts';
import { type Held, hold, type OptionList, type Student } from './held.ts';
import type { Learnt, Option, Technique } from './schema.ts';
import { amountAt, numeral } from './stats.ts';

/** A change to one technique, priced by the same code that will charge it. */
export interface TechniqueOffer {
  /** The technique as it would then be stored. */
  learnt: Learnt;
  techPoints: number;
  credits: number;
  locks: Fault[];
}

type Costs = Pick<TechniqueOffer, 'techPoints' | 'credits'>;
export type Shopper = Student & Pick<Sheet, 'budgets'>;

function costsOf({ rules }: Student, held: Held | undefined): Costs {
  if (!held) return { techPoints: 0, credits: 0 };
  return { techPoints: sum(techPointCharges(rules, held)), credits: sum(creditCharges(rules, held)) };
}

function shortfalls(shopper: Shopper, now: Held | undefined, next: Held): Fault[] {
  const { rules, budgets } = shopper;
  const [paid, cost] = [costsOf(shopper, now), costsOf(shopper, next)];
  return [
    ...cannotAfford(rules, 'tech-points', cost.techPoints, budgets['tech-points'].left, paid.techPoints),
    ...cannotAfford(rules, 'credits', cost.credits, budgets.credits.left, paid.credits),
  ];
}

/** Its price is that of the bare level. Going down is never locked, and gives up the branches with level IV. */
export function levelOffer(
  shopper: Shopper,
  technique: Technique,
  now: Held | undefined,
  level: number,
): TechniqueOffer {
  const { level: _level, branches, ...rest } = now?.learnt ?? { id: technique.id };
  const keepsBranches = branches && level >= dataOf(shopper.rules).learning.branchLevel;
  const learnt = { ...rest, ...(level > 1 && { level }), ...(keepsBranches && { branches }) };
  const next = hold(technique, learnt, 0);
  return {
    learnt,
    ...costsOf(shopper, hold(technique, { id: technique.id, level }, 0)),
    locks:
      level <= (now?.level ?? 0)
        ? []
        : [...levelFaults(shopper, next, `Level ${numeral(level)}`), ...shortfalls(shopper, now, next)],
  };
}

/** Takes an option, or gives it up. Its price is the difference that it makes. */
export function optionOffer(shopper: Shopper, now: Held, list: OptionList, option: Option): TechniqueOffer {
  const isTaken = now[list].includes(option);
  const others = (now.learnt[list] ?? []).filter((id) => id !== option.id);
  const learnt: Learnt = { ...now.learnt, [list]: isTaken ? others : [...others, option.id] };
  if (learnt[list]!.length === 0) delete learnt[list];
  if (list === 'uniques' && isTaken && learnt.learntWith === option.id) delete learnt.learntWith;
  const next = hold(now.technique, learnt, 0);
  const [paid, cost] = [costsOf(shopper, now), costsOf(shopper, next)];
  return {
    learnt,
    techPoints: Math.abs(cost.techPoints - paid.techPoints),
    credits: Math.abs(cost.credits - paid.credits),
    locks: isTaken ? [] : [...optionFaults(shopper, next, list, option, 'It'), ...shortfalls(shopper, now, next)],
  };
}

export interface WareOffer {
  purchaseDc: number;
  price: number;
  count: number;
  /** How many the character can pay for, with those that they have. */
  most: number;
}

export function wareOffer({ rules, budgets }: Shopper, held: Held, ware: Ware): WareOffer {
  const purchaseDc = amountAt(ware.purchaseDc, held.level);
  const [price, count] = [priceOf(rules, purchaseDc), countBought(held, ware)];
  return { purchaseDc, price, count, most: count + Math.max(0, Math.floor(budgets.credits.left / price)) };
}
