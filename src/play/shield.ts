import { type Shield, systemsWith } from './hooks.ts';
import { type Fighter, shieldLeft } from './standing.ts';
import { moved, type PoolMove } from './pool.ts';
import type { Vitals } from './vitals.ts';

function drain(draft: Vitals, amount: number): void {
  draft.shieldLost = (draft.shieldLost ?? 0) + amount;
}

function personalShield(fighter: Fighter): Shield | undefined {
  const left = shieldLeft(fighter);
  if (!fighter.sheet.shield || left === 0) return undefined;
  return {
    left,
    source: fighter.sheet.deployed
      ? { label: 'Shield', ruling: 'R167' }
      : { label: 'Personal shield', page: 68, ruling: 'R81' },
    defence: fighter.sheet.shield.defence.total,
    drain,
  };
}

export function moduleShield(fighter: Fighter): Shield | undefined {
  for (const system of systemsWith(fighter, 'shield')) {
    const shield = system.shield(fighter);
    if (shield) return shield;
  }
  return undefined;
}

/** Shields do not stack: one that an optional module has raised takes the place of the book's. */
export function shieldUp(fighter: Fighter): Shield | undefined {
  return moduleShield(fighter) ?? personalShield(fighter);
}

export function moveShield(draft: Vitals, move: PoolMove): void {
  const lost = moved(draft.shieldLost, move);
  draft.shieldLost = lost;
  if (lost < (draft.shieldLostBefore ?? 0)) draft.shieldLostBefore = lost;
}
