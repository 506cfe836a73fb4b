import { balanceOf } from '#core/engine/budgets.ts';
import { roomBesideSecondary } from '#core/engine/levels/level-end.ts';
import type { LevelBudgetId, LevelEnd } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { sum } from '#core/engine/values/stages.ts';

/** A GM's adjustment can be of any size. One level's suggestion spends no more than this of it. */
const MOST = 5000;

/** What a level can still spend and leave enough for the levels after it, whose accounts include its own (R1). */
export class Purse {
  /** The whole walk over the player's own choices. */
  readonly #chosen: Tally;
  /** What suggestions have taken since, from a budget or a limit. */
  readonly #taken = new Map<string, number>();

  constructor(chosen: Tally) {
    this.#chosen = chosen;
  }

  #least(index: number, account: string, room: (end: LevelEnd) => number): number {
    const least = Math.min(...this.#chosen.levels.slice(index).map(room));
    return Math.min(MOST, least - (this.#taken.get(account) ?? 0));
  }

  /** A negative amount is a gain. */
  spend(account: string, amount: number): void {
    this.#taken.set(account, (this.#taken.get(account) ?? 0) + amount);
  }

  /** `ability` is left out for training. */
  spendDp(amount: number, ability?: { id: string; kind: string }): void {
    this.spend('development-points', amount);
    if (ability) this.spend(ability.id, amount);
    if (ability?.kind !== 'skill') this.spend('beside-secondary', amount);
  }

  credits(): number {
    return balanceOf(this.#chosen, 'credits').left - (this.#taken.get('credits') ?? 0);
  }

  left(index: number, budget: LevelBudgetId): number {
    return this.#least(index, budget, ({ balances }) => balances[budget].left);
  }

  /** The DP that an ability has by the end of a level. */
  dpIn(index: number, id: string): number {
    return this.#chosenDp(index, id) + (this.#taken.get(id) ?? 0);
  }

  #chosenDp(index: number, id: string): number {
    const charges = this.#chosen.bought.has(id) ? this.#chosen.charges.get('development-points') : [];
    return sum((charges ?? []).filter(({ path }) => path[3] === id && Number(path[1]) <= index));
  }

  /** The DP that can go to an ability, or else to training. */
  dpFor(index: number, ability?: { id: string; kind: string }): number {
    const quarter = (id: string) => (end: LevelEnd) =>
      end.development.quarterMaximum - this.#chosenDp(end.level - this.#chosen.firstLevel, id);
    const beside = (end: LevelEnd): number => roomBesideSecondary(end.balances['development-points'], end.development);
    return Math.min(
      this.left(index, 'development-points'),
      ability ? this.#least(index, ability.id, quarter(ability.id)) : Infinity,
      ability?.kind === 'skill' ? Infinity : this.#least(index, 'beside-secondary', beside),
    );
  }
}
