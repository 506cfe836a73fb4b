import { LIMITS } from '#core/character/limits.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Attack } from '#play/attack/attack.ts';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/kit/ballistics.ts';
import { addCondition, more } from '#systems/sci-fi-additions/kit/health.ts';
import { profileOf } from '#systems/sci-fi-additions/kit/profile.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';

// Ballistic weapons in space (S9, S46).

const WARPED = 'warping';

export interface Gun {
  weapon: Weapon;
  key: string;
  isAutomatic: boolean;
  isSpaceWorthy: boolean;
  isWarped: boolean;
  /** Rounds of fire in this vacuum. */
  heat: number;
}

function wearOf(vitals: Vitals, key: string): Pick<Gun, 'isWarped' | 'heat'> {
  return {
    isWarped: (vitals.conditions ?? []).some((one) => one.weapon === key && one.hazard === WARPED),
    heat: Math.max(0, stateOf(vitals).heat?.[key] ?? 0),
  };
}

export function gunsOf({ rules, sheet, vitals }: Fighter): Gun[] {
  return sheet.weapons.flatMap((weapon) => {
    const ballistics = ballisticsOf(rules, weapon.id);
    if (!ballistics) return [];
    const { key } = weapon;
    return {
      ...ballistics,
      weapon,
      key,
      isSpaceWorthy: profileOf(sheet).spaceWorthy.includes(weapon.id),
      ...wearOf(vitals, key),
    };
  });
}

/** However often a gun fires in a round, that is one round of heat. */
export function fire({ rules }: Fighter, draft: Vitals, gun: Gun, isAutomatic: boolean): void {
  const state = stateIn(draft);
  const { key, weapon, isSpaceWorthy } = gun;
  const { heat, isWarped } = wearOf(draft, key);
  if (state.zeroGravity && isAutomatic) state.drifting = true;
  if (!state.heatRule || !state.vacuum || isSpaceWorthy || isWarped || state.firing?.includes(key)) return;
  state.firing = [...(state.firing ?? []), key];
  state.heat = { ...state.heat, [key]: more(heat, 1) };
  if (heat + 1 < dataOf(rules).exposure.guns.warpAfter) return;
  delete state.heat[key];
  const note = 'Trapped heat has bent it. It cannot fire until it is repaired.';
  addCondition(draft, {
    name: `Warped: ${weapon.name}`.slice(0, LIMITS.lineLength),
    note,
    weapon: key,
    hazard: WARPED,
  });
}

export function attacked(attacker: Fighter, draft: Vitals, { weapon, situation }: Attack): void {
  const gun = gunsOf(attacker).find(({ key }) => key === weapon.key);
  if (gun) fire(attacker, draft, gun, situation.fire !== undefined);
}

export function steady(draft: Vitals): void {
  delete stateIn(draft).drifting;
  delete stateIn(draft).drifted;
}

export function drift({ rules }: Fighter, draft: Vitals, rounds: number): void {
  const state = stateIn(draft);
  delete state.firing;
  if (state.drifting) state.drifted = more(state.drifted, rounds * dataOf(rules).exposure.guns.driftFeet);
}
