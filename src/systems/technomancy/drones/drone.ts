import type { Path } from '#core/character/schema.ts';
import { averageOf, formulaText, readFormula } from '#core/engine/formula.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { summed } from '#core/engine/values/sums.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Choices, type Data, dataOf } from '#systems/technomancy/schema.ts';
import { nameOr, pathTo, tagOf, tidyDice } from '#systems/technomancy/stored.ts';
import {
  damageOf,
  feetOf,
  findTechnique,
  type Form,
  formOf,
  numeral,
  roundsOf,
} from '#systems/technomancy/techniques/stats.ts';
import type { Chassis, DroneChoice, DroneWeapon, Mind, Stat, UpgradeChoice, UpgradeKind } from './schema.ts';

export interface Upgrade {
  choice: UpgradeChoice;
  kind?: UpgradeKind;
  name: string;
  path: Path;
}

/** A drone of the file whose chassis is known, with its choices looked up. */
export interface Drone {
  choice: DroneChoice;
  chassis: Chassis;
  mind?: Mind;
  upgrades: Upgrade[];
  name: string;
  /** Of its state in play. A rebuilt drone starts afresh. */
  key: string;
  path: Path;
}

/** One of a drone's weapons, built in or mounted. */
export interface Arm extends DroneWeapon {
  autoloader?: boolean;
  burstShots?: number;
  /** In feet, for what has no increment and goes no further. */
  reach?: number;
  /** In feet. */
  radius?: number;
  cooldown?: number;
  /** The technique that it imitates. */
  form?: Form;
}

export const MOUNT_DAMAGE_TYPE = 'thrust';
const DICE = /^[1-9]\d?d[1-9]\d{0,2}([+-]\d{1,3})?$/;

export function droneRules(rules: Rules): Data['drones'] {
  return dataOf(rules).drones;
}

export function rebuildsOf({ rebuilds = 0 }: DroneChoice): number {
  return Math.max(0, rebuilds);
}

export function dronesOf(rules: Rules, { drones = [] }: Choices): Drone[] {
  const data = droneRules(rules);
  return drones.flatMap((choice, index) => {
    const chassis = withId(data.chassis, choice.id);
    if (!chassis) return [];
    const path = pathTo('drones', index);
    const upgrades = (choice.upgrades ?? []).map((upgrade, at) => {
      const kind = withId(data.upgrades.kinds, upgrade.id);
      const name = nameOr(upgrade.name, kind?.name ?? 'Upgrade');
      return { kind, name, choice: upgrade, path: [...path, 'upgrades', at] };
    });
    const namesakes = drones.flatMap((one, at) => (one.id === choice.id && !nameOr(one.name, '') ? at : []));
    const number = namesakes.length > 1 ? ` no. ${namesakes.indexOf(index) + 1}` : '';
    const name = nameOr(choice.name, chassis.name + number);
    const mind = choice.played ? data.minds.find(({ playable }) => playable) : withId(data.minds, choice.mind);
    return { choice, chassis, mind, upgrades, name, path, key: `${choice.uid}/${rebuildsOf(choice)}` };
  });
}

/** A chassis as it leaves the shop. */
export function plainDrone(rules: Rules, chassis: Chassis): Drone {
  return dronesOf(rules, { drones: [{ id: chassis.id }] })[0]!;
}

function gains({ upgrades }: Drone, gives: UpgradeKind['gives'], id: string | undefined): Line[] {
  return upgrades
    .filter(({ kind, choice }) => id && kind?.gives === gives && choice.improves === id)
    .map(({ name, choice }) => ({ label: name, amount: Math.max(0, choice.bonus ?? 0), ruling: 'T67' }));
}

/** In d20 Modern's terms. */
export function statOf(rules: Rules, drone: Drone, stat: Stat): Value {
  const { abilities, upgrades } = droneRules(rules);
  const { chassis, mind } = drone;
  const improvable = upgrades.stats.find(({ of }) => of === stat);
  const ofMind = mind?.abilities?.[stat];
  return summed(`drone-${stat}`, improvable?.name ?? stat, [
    ofMind === undefined
      ? { label: chassis.name, amount: { ...abilities, ...chassis.stats }[stat], ruling: 'T18' }
      : { label: mind!.name, amount: ofMind, ruling: 'T38' },
    ...gains(drone, 'stat', improvable?.id),
  ]);
}

/** Its bonuses in d20 Modern, each with the nearest skill of Beyond Science. */
export function skillsOf(rules: Rules, drone: Drone): { name: string; as?: string; bonus: number }[] {
  return droneRules(rules).skills.flatMap(({ id, name, as }) => {
    const bonus = (drone.chassis.skills[id] ?? 0) + sum(gains(drone, 'skill', id));
    return bonus > 0 ? { name, as, bonus } : [];
  });
}

/** A mount's dice as they were typed, if they are dice. */
export function diceOf({ damage }: UpgradeChoice): string | undefined {
  const dice = tidyDice(damage);
  return DICE.test(dice) && averageOf(readFormula(dice)) > 0 ? dice : undefined;
}

export function armsOf(rules: Rules, { chassis, upgrades }: Drone): Arm[] {
  const mounted = upgrades.flatMap(({ kind, choice, name }): Arm[] => {
    const damage = diceOf(choice);
    if (kind?.gives !== 'weapon' || !damage) return [];
    const [range, rounds] = [choice.range, choice.rounds].map((amount = 0) => (amount > 0 ? amount : undefined));
    const { damageType = MOUNT_DAMAGE_TYPE, autoloader } = choice;
    return [{ id: `mount-${tagOf(choice.uid)}`, name, damage, damageType, range, rounds, autoloader }];
  });
  const builtIn = (chassis.weapons ?? []).map((id) => {
    const weapon = withId(droneRules(rules).weapons, id)!;
    const volleys = weapon.volleys?.filter(({ feat }) => !feat || chassis.feats?.includes(feat));
    return { ...weapon, volleys, burstShots: volleys?.find(({ isBurst }) => isBurst)?.rounds };
  });
  return [...builtIn, ...mounted];
}

/** A technique that a chassis imitates. */
export interface BuiltIn {
  /** Both have its level: "pulse-2", "Pulse II". */
  id: string;
  name: string;
  form: Form;
  /** Where it is an attack. */
  arm?: Arm;
}

export function builtInsOf(rules: Rules, { techniques = {} }: Chassis): BuiltIn[] {
  return Object.entries(techniques).map(([id, level]) => {
    const technique = findTechnique(rules, id)!;
    const form = formOf(technique, level, { characterLevel: 1 });
    const name = `${technique.name} ${numeral(level)}`;
    const dice = damageOf(form, 'damage');
    const feet = feetOf(form, 'radius');
    const [radius, reach] = [feet && sum(feet), droneRules(rules).control.techniqueRange];
    const figures = { reach, radius, cooldown: roundsOf(rules, form, 'cooldown') };
    const { weapon } = technique;
    const arm = weapon &&
      dice && { id, name, form, ...figures, damage: formulaText(dice), damageType: weapon.damageType };
    return { id: `${id}-${level}`, name, form, arm };
  });
}

/** Its weapons, and the techniques that it attacks with. */
export function attacksOfDrone(rules: Rules, drone: Drone): Arm[] {
  return [...armsOf(rules, drone), ...builtInsOf(rules, drone.chassis).flatMap(({ arm }) => arm ?? [])];
}
