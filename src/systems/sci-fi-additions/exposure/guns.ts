import { LIMITS } from '#core/character/limits.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { addCondition, more } from '#systems/sci-fi-additions/kit/health.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';

// Ballistic weapons in space (S9, S46).

const WARPED = 'warping';

export interface Gun {
  weapon: Weapon;
  isAutomatic: boolean;
  isSpaceWorthy: boolean;
  isWarped: boolean;
  /** Rounds of fire in this vacuum. */
  heat: number;
}

/** What space does to a weapon depends on these (S46). */
export function ballisticsOf(rules: Rules, id: string): { isAutomatic: boolean } | undefined {
  const { damageTypes, automaticTag } = dataOf(rules).kit.ballistic;
  const entry = findEntry(rules, id, 'weapon');
  if (entry?.category !== 'firearm' || !damageTypes.includes(entry.damageType ?? '')) return undefined;
  return { isAutomatic: entry.tags?.includes(automaticTag) ?? false };
}

export function gunsOf({ rules, sheet, vitals, profile, state }: Spacer): Gun[] {
  return sheet.weapons.flatMap((weapon) => {
    const ballistics = ballisticsOf(rules, weapon.id);
    if (!ballistics) return [];
    return {
      ...ballistics,
      weapon,
      isSpaceWorthy: profile.spaceWorthy.includes(weapon.id),
      isWarped: (vitals.conditions ?? []).some((one) => one.weapon === weapon.key && one.hazard === WARPED),
      heat: Math.max(0, state.heat?.[weapon.key] ?? 0),
    };
  });
}

/** However often a gun fires in a round, that is one round of heat. Other weapons do nothing here. */
export function fire(fighter: Spacer, key: string, isAutomatic: boolean): void {
  const { data, state } = fighter;
  const gun = gunsOf(fighter).find(({ weapon }) => weapon.key === key);
  if (!gun) return;
  if (state.zeroGravity && isAutomatic) state.drifting = true;
  if (!state.heatRule || !state.vacuum || gun.isSpaceWorthy || gun.isWarped || state.firing?.includes(key)) return;
  state.firing = [...(state.firing ?? []), key];
  state.heat = { ...state.heat, [key]: more(gun.heat, 1) };
  if (gun.heat + 1 < data.exposure.guns.warpAfter) return;
  delete state.heat[key];
  const name = `Warped: ${gun.weapon.name}`.slice(0, LIMITS.lineLength);
  const note = 'Trapped heat has bent it. It cannot fire until it is repaired.';
  addCondition(fighter, { name, note, weapon: key, hazard: WARPED });
}

export function steady({ state }: Spacer): string {
  delete state.drifting;
  delete state.drifted;
  return 'Steadied against something larger';
}

export function setZeroGravity(fighter: Spacer, isOn: boolean): string {
  fighter.state.zeroGravity = isOn;
  steady(fighter);
  return isOn ? 'Zero gravity' : 'Gravity returns';
}

export function drift({ data, state }: Spacer, rounds: number): void {
  delete state.firing;
  if (state.drifting) state.drifted = more(state.drifted, rounds * data.exposure.guns.driftFeet);
}
