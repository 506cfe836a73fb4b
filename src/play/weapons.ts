import type { Vitals } from './vitals.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { systemsWith, type WeaponStatus } from './hooks.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { conditionsOf, type Fighter } from './standing.ts';
import { moved, type PoolMove } from './pool.ts';
import { clipsFor, explosiveStatus } from './supplies.ts';
import { spendUse } from './uses/commands.ts';
import { statusOfUse } from './uses/status.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Usable } from '#core/engine/usables.ts';

export function weaponOf({ sheet }: Pick<Fighter, 'sheet'>, key: string | undefined): Weapon | undefined {
  return key === undefined ? undefined : sheet.weapons.find((one) => one.key === key);
}

/** The usables with a limit, by the id of each weapon that their entries grant. */
const limitsUnder = remembered((rules: Rules) =>
  remembered((usables: Usable[]) => {
    const limits = new Map<string, Usable>();
    for (const usable of usables.filter(({ times }) => times !== undefined).toReversed())
      for (const effect of rules.entries.get(usable.id)?.effects ?? [])
        if (effect.kind === 'grant') limits.set(effect.grant, usable);
    return limits;
  }),
);

/** One that an entry grants takes that entry's uses, as a breath of fire does. */
function limitedStatus(fighter: Fighter, { id }: Weapon): WeaponStatus | undefined {
  const { usables } = fighter.sheet;
  const usable = usables.length > 0 && limitsUnder(fighter.rules)(usables).get(id);
  if (!usable) return undefined;
  const { left, wait } = statusOfUse(fighter, usable);
  return {
    locks: left === 0 ? [wait ? `Ready again in ${counted(wait, 'round')}.` : 'None left.'] : [],
    use(draft) {
      spendUse(fighter, draft, usable);
      return `${usable.name} is spent`;
    },
  };
}

/** Of a weapon about which there is nothing to say. */
export const PLAIN_STATUS: WeaponStatus = { locks: [] };

function ownStatus(fighter: Fighter, weapon: Weapon): WeaponStatus {
  if (fighter.sheet.deployed) return fighter.sheet.deployed.statusOf(fighter, weapon);
  for (const system of systemsWith(fighter, 'statusOf')) {
    const status = system.statusOf(fighter, weapon);
    if (status) return status;
  }
  return explosiveStatus(fighter, weapon) ?? limitedStatus(fighter, weapon) ?? PLAIN_STATUS;
}

function shipStatus(fighter: Fighter, weapon: Weapon): WeaponStatus {
  const status = ownStatus(fighter, weapon);
  const locks = systemsWith(fighter, 'locksOn').flatMap((system) => system.locksOn(fighter, weapon));
  return locks.length > 0 ? { ...status, locks: [...status.locks, ...locks] } : status;
}

/** What its module says of a weapon, with the conditions that put it out of use. */
export function statusOf(fighter: Fighter, weapon: Weapon): WeaponStatus {
  const status = fighter.sheet.ship ? shipStatus(fighter, weapon) : ownStatus(fighter, weapon);
  if (!fighter.vitals.conditions?.some((one) => one.weapon === weapon.key)) return status;
  const faults = conditionsOf(fighter).filter((one) => one.weapon === weapon.key);
  return { ...status, locks: [...faults.map(({ name, note = '' }) => `${name}. ${note}`), ...status.locks] };
}

/** The one that the player chose. Until then, or while that is not carried, the best: grenades last, by attack and damage. */
export function mainWeaponOf({ sheet: { weapons }, vitals }: Pick<Fighter, 'sheet' | 'vitals'>): Weapon {
  const worth = ({ category, attack, damage }: Weapon): number =>
    category === 'explosive' ? -Infinity : attack.total + (damage?.total ?? 0);
  const best = weapons.reduce((first, next) => (worth(next) > worth(first) ? next : first));
  return weapons.find(({ key }) => key === vitals.mainWeapon) ?? best;
}

/** A clip holds no more than the stock that it is part of. */
export function roundsLeft({ vitals }: { vitals: Vitals }, weapon: Weapon, stock = Infinity): number {
  return Math.max(0, Math.min(stock, (weapon.clip?.total ?? 0) - (vitals.fired?.[weapon.key] ?? 0)));
}

/** What it takes to attack with a weapon. Nothing, if that cannot be done. */
export function readinessOf(fighter: Fighter, weapon: Weapon | undefined): 'ready' | 'empty' | undefined {
  if (!weapon) return undefined;
  const { locks, stock, isDisposable } = statusOf(fighter, weapon);
  if (locks.length > 0) return undefined;
  if (!weapon.clip || roundsLeft(fighter, weapon, stock) > 0) return 'ready';
  const canReload = !isDisposable && stock !== 0 && weapon.clip.total > 0 && clipsFor(fighter, weapon)?.left !== 0;
  return canReload ? 'empty' : undefined;
}

export function moveClip(draft: Vitals, key: string, move: PoolMove): void {
  draft.fired ??= {};
  draft.fired[key] = moved(draft.fired[key], move);
}

export function spendShots(draft: Vitals, weapon: Weapon, shots: number): void {
  if (weapon.clip && shots > 0) moveClip(draft, weapon.key, { loses: shots, most: weapon.clip.total });
}

/** "40 Energy", "Burst". A quality that only repeats the type of damage is left out. */
export function factsOf({ damage, damageType = 'damage' }: Weapon, specials: { label: string }[]): string[] {
  const labels = specials.map(({ label }) => label);
  return damage
    ? [`${formatNumber(damage.total)} ${damageType}`, ...labels.filter((one) => one !== damageType)]
    : labels;
}
