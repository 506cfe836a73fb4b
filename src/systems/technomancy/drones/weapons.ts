import { newItem } from '#systems/gear/items.ts';
import { weaponOf } from '#systems/gear/weapons.ts';
import { bridgedDamage, inMetres, readFormula } from '#core/engine/optional/bridge.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { valueOf } from '#core/engine/values/values.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { bandsOf, BRIDGE } from '#systems/technomancy/bridge.ts';
import { builtInsOf } from './built-in.ts';
import { armText } from './cards.ts';
import { type Arm, armsOf, type Drone } from './drone.ts';
import { attackFigure } from './figures.ts';

/** Its ammunition is kept under this, so it does not change with the drone's name or place. */
export function weaponId({ key }: Drone, arm: Arm): string {
  return `technomancy.drone.${key}.${arm.id}`;
}

function rangeOf({ rules }: Tally, { range, reach }: Arm): Pick<Weapon, 'range' | 'rangeName' | 'bands'> {
  const feet = reach ?? range;
  if (!feet) return { bands: [] };
  const metres = inMetres(feet);
  const lines = [{ label: `${feet} ft`, amount: metres, ruling: 'T70' }];
  if (reach) return { range: summed('range', 'Reach in metres', lines), rangeName: 'Reach', bands: [] };
  const bands = bandsOf(rules, feet);
  return { bands, range: summed('range', 'Range increment in metres', lines), rangeName: 'Drone’s' };
}

function weaponFor(tally: Tally, drone: Drone, arm: Arm): Weapon {
  const entry: EntryOf<'weapon'> = {
    kind: 'weapon',
    id: weaponId(drone, arm),
    name: `${drone.name}, ${arm.name}`,
    summary: arm.name,
    category: arm.reach ? 'innate' : arm.range ? 'firearm' : 'melee',
    damageType: arm.damageType,
    speed: 0,
    clip: arm.rounds,
    specials: [
      ...(arm.damageType === 'energy' ? [{ id: 'energy-attack' }] : []),
      ...(arm.radius ? [{ id: 'blast', amount: inMetres(arm.radius) }] : []),
      ...(arm.burstShots ? [{ id: 'burst' }] : []),
    ],
  };
  // The guide lends it their Attack, but not their strength or what they have learnt about weapons (T44).
  const guide = {
    ...tally,
    pools: new Map([...tally.pools].filter(([on]) => !['weapon', entry.category].includes(on))),
  };
  const { own, bridged } = attackFigure(tally.rules, drone);
  return {
    ...weaponOf(guide, newItem(tally, entry, { id: entry.id }), entry),
    ...rangeOf(tally, arm),
    className: 'Drone',
    initiative: valueOf(tally, 'initiative'),
    damage: bridgedDamage(readFormula(arm.damage), BRIDGE.damage),
    notes: [
      `d20 Modern: ${own!.text} to hit, ${arm.damage}, ${armText(arm)}.`,
      ...(arm.reach ? ['This damage is to machines. Its card has the rest.'] : []),
      ...(drone.choice.played || arm.reach ? [] : [`Unguided, its attack is ${bridged!.text}, with no roll.`]),
    ],
  };
}

export function droneWeapons(tally: Tally, drone: Drone): Weapon[] {
  const { rules } = tally;
  const arms = [...armsOf(rules, drone), ...builtInsOf(rules, drone.chassis).flatMap(({ arm }) => arm ?? [])];
  return arms.map((arm) => weaponFor(tally, drone, arm));
}
