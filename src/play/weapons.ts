import type { Vitals } from './vitals.ts';
import { formatNumber } from '#core/rules/format.ts';
import { systemsOf, type WeaponStatus } from './hooks.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { conditionsOf, type Fighter } from './standing.ts';

/** What its module says of a weapon, with the conditions that put it out of use. */
export function statusOf(fighter: Fighter, weapon: Weapon): WeaponStatus {
  const [status] = systemsOf(fighter).flatMap((system) => system.statusOf?.(fighter, weapon) ?? []);
  const key = weapon.key;
  const faults = conditionsOf(fighter).filter((condition) => condition.weapon === key);
  return { ...status, locks: [...faults.map(({ name, note = '' }) => `${name}. ${note}`), ...(status?.locks ?? [])] };
}

/** A clip holds no more than the stock that it is part of. */
export function roundsLeft({ vitals }: Fighter, weapon: Weapon, stock = Infinity): number {
  return Math.max(0, Math.min(stock, (weapon.clip?.total ?? 0) - (vitals.fired?.[weapon.key] ?? 0)));
}

export function spendShots(draft: Vitals, weapon: Weapon, shots: number): void {
  if (!weapon.clip || shots === 0) return;
  const key = weapon.key;
  draft.fired = { ...draft.fired, [key]: Math.min(weapon.clip.total, (draft.fired?.[key] ?? 0) + shots) };
}

/** "40 Energy", "Burst". A quality that only repeats the type of damage is left out. */
export function factsOf({ damage, damageType = 'damage' }: Weapon, specials: { label: string }[]): string[] {
  const labels = specials.map(({ label }) => label);
  return damage
    ? [`${formatNumber(damage.total)} ${damageType}`, ...labels.filter((one) => one !== damageType)]
    : labels;
}
