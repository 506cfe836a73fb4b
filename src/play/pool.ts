/** A press on a pool of points. It says how far to go, not where to, so that two tabs' presses add up. */
export interface PoolMove {
  /** Below 0 for points that are regained. */
  loses: number;
  /** That can be lost in all. */
  most: number;
}

/** How much is lost after the press. */
export function moved(lost: number | undefined, { loses, most }: PoolMove): number {
  const within = (amount: number): number => Math.max(0, Math.min(most, amount));
  return within(within(lost ?? 0) + loses);
}
