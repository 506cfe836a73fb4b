import { formatNumber } from '#core/rules/format.ts';
import type { Path } from '#core/character/schema.ts';
import type { BudgetId, Fault } from '#core/engine/sheet.ts';
import { balanceOf, inUnits } from '#core/engine/budgets.ts';
import { error, shortOf } from '#core/engine/problems.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { creditLocks } from '#systems/gear/prices.ts';
import type { Tally } from '#core/engine/tally.ts';
import { isError } from '#core/engine/severity.ts';
import { atPresentCost } from '#systems/gear/list-prices.ts';
import type { Deal } from '#systems/gear/offers.ts';
import { writeAt } from '#core/character/edits.ts';
import { type Fitting, fittingFaults, hostAt, newFitting } from './fittings.ts';
import { type TechnologyLine, technologyLineOf } from './lines.ts';
import type { Technology } from './schema.ts';

export interface TechnologyOffer extends Deal {
  /** Taking the offer writes `pick` at `line.path`. It is dormant if it cannot run. */
  pick: Technology;
  line: TechnologyLine;
  /** Why it cannot be active. */
  activeLocks: Fault[];
  /** The ammunition that must be unloaded for it to be active. */
  unloads: { name: string; path: Path }[];
}

function cannotRun(tally: Tally, budget: BudgetId, needed: number, freed: number): Fault[] {
  const left = balanceOf(tally, budget).left + freed;
  if (needed <= freed || needed <= left) return [];
  const message = `It needs ${inUnits(tally.rules, budget, needed)} to run; you have ${left > 0 ? formatNumber(left) : 'none'} free.`;
  return [error('overspent', budget, message, { lacks: shortOf(budget, needed - left) })];
}

function activeLocksOf(tally: Tally, { item, techPoints, power }: Fitting, makingWay: Fitting[]): Fault[] {
  if (item && !item.carried) {
    const message = `It cannot run while the ${item.entry.name} is not carried.`;
    return [error('not-allowed', item.entry.id, message, { lacks: [{ kind: 'carried' }] })];
  }
  const running = makingWay.filter(({ state }) => state !== 'dormant');
  const freed = (figure: 'techPoints' | 'power'): number => running.reduce((total, one) => total + one[figure], 0);
  return [
    ...cannotRun(tally, 'tech-points', techPoints, freed('techPoints')),
    ...cannotRun(tally, 'power-units', power, freed('power')),
  ];
}

/** Technology at a place in a list: the index after its last pick to add one, or a pick's own path to replace it. */
export function technologyOffer(
  tally: Tally,
  entry: EntryOf<'technology'>,
  path: Path,
  chosen: Technology,
): TechnologyOffer {
  const item = hostAt(tally, path);
  const replaced = tally.fittings.find((one) => one.path.join() === path.join());
  const wanted = replaced?.entry === entry ? chosen : { ...atPresentCost(entry), ...chosen };
  const others = tally.fittings.filter((one) => one !== replaced);
  const isLoaded = (one: Fitting): boolean =>
    one.item === item && one.entry.slot === 'ammunition' && one.pick.active !== false;
  const loaded = entry.slot === 'ammunition' ? others.filter(isLoaded) : [];

  const asWanted = newFitting(tally, entry, wanted, path, item);
  const activeLocks = activeLocksOf(tally, asWanted, replaced ? [replaced, ...loaded] : loaded);
  // A purchase changes nothing else, so a second kind of ammunition comes as a spare.
  const isSpare = !replaced && loaded.length > 0;
  const pick =
    isSpare || (asWanted.state !== 'dormant' && activeLocks.length > 0) ? { ...wanted, active: false } : wanted;
  const fitting = newFitting(tally, entry, pick, path, item);
  const refund = replaced?.price.total ?? 0;
  const faults = fittingFaults(tally, fitting, others).filter(isError);
  return {
    pick,
    activeLocks,
    recipe: (draft) => writeAt(draft, path, pick),
    goal: { kind: 'technology', path, pick },
    line: technologyLineOf(tally, fitting),
    cost: fitting.price.total - refund,
    locks: [...faults, ...creditLocks(tally, fitting.price.total, refund)],
    unloads: loaded.map((one) => ({ name: one.entry.name, path: one.path })),
  };
}
