import { readFormula } from '#core/engine/formula.ts';
import { bridgedDamage, inMetres } from '#systems/bridge/arithmetic.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { valueOf } from '#core/engine/values/values.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { hitsOf } from '#systems/technomancy/techniques/hits.ts';
import { fixedRange, type Made, madeWeapon } from '#systems/technomancy/weapon.ts';
import { armText } from './cards.ts';
import type { Arm, Drone } from './drone.ts';
import { attackFigure } from './figures.ts';

/** Its ammunition is kept under this, so it does not change with the drone's name or place. */
export function weaponId({ key }: Drone, arm: Arm): string {
  return `technomancy.drone.${key}.${arm.id}`;
}

function rangeOf({ rules }: Tally, { range, reach }: Arm): Partial<Weapon> {
  if (!reach) return range ? { ...fixedRange(rules, range, 'T70'), rangeName: 'Drone’s' } : {};
  const line = { label: `${reach} ft`, amount: inMetres(reach), ruling: 'T70' };
  return { range: summed('range', 'Reach in metres', [line]), rangeName: 'Reach' };
}

export function droneWeapon(tally: Tally, drone: Drone, arm: Arm): Weapon {
  const made: Made = {
    id: weaponId(drone, arm),
    name: `${drone.name}, ${arm.name}`,

    category: arm.reach ? 'innate' : arm.range ? 'firearm' : 'melee',
    damageType: arm.damageType,

    clip: arm.rounds,
    radius: inMetres(arm.radius ?? 0),
    specials: [...(arm.damageType === 'energy' ? ['energy-attack'] : []), ...(arm.burstShots ? ['burst'] : [])],
  };
  // The guide lends it their Attack, but not their strength or what they have learnt about weapons (T44).
  const pools = new Map([...tally.pools].filter(([on]) => !['weapon', made.category].includes(on)));
  const { own, text } = attackFigure(tally.rules, drone);
  return {
    ...madeWeapon({ ...tally, pools }, made),
    ...rangeOf(tally, arm),
    className: 'Drone',
    initiative: valueOf(tally, 'initiative'),
    damage: bridgedDamage(readFormula(arm.damage), BRIDGE.damage),
    ...(arm.form && hitsOf(tally.rules, arm.form)),
    notes: [
      `d20 Modern: ${own!.text} to hit, ${arm.damage}, ${armText(arm)}.`,
      ...(arm.reach ? ['This damage is to machines. Its card has the rest.'] : []),
      ...(drone.choice.played || arm.reach ? [] : [`Unguided, its attack is ${text}, with no roll.`]),
    ],
  };
}
