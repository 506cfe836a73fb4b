import { clamp } from '#core/rules/lookups.ts';

/** A press on a pool of points. It says how far to go, not where to, so that two tabs' presses add up. */
export interface PoolMove {
  /** Below 0 for points that are regained. */
  loses: number;
  /** That can be lost in all. */
  most: number;
}

/** How much is lost after the press. */
export function moved(lost: number | undefined, { loses, most }: PoolMove): number {
  return clamp(clamp(lost, 0, most) + loses, 0, most);
}
