import { formatSublight, type Gun, type ModuleLine, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { figure, listed } from '#sheet/text/stat-words.ts';

function gunText({ attack, damage, damageType, penetration, clip, specials, gunner }: Gun): string {
  return listed([
    figure('attack', attack),
    damage && listed([figure('damage', damage), damageType], ' '),
    penetration.total !== 0 && figure('penetration', penetration),
    figure('clip', clip),
    ...specials.map(({ label }) => label),
    gunner ? `fired by ${gunner}` : 'no gunner',
  ]);
}

function moduleText({ name, slots, technology }: ModuleLine): string {
  const fitted = technology.filter(({ state }) => state !== 'dormant').map((one) => one.name);
  return `${name} (${listed([figure('slots', slots), ...fitted])})`;
}

/** A ship's part of a stat block, without the subjects that it has nothing for. */
export function shipSubjects(ship: ShipSheet): [subject: string, text: string][] {
  const { frame, shield, slots, power } = ship;
  const used = [slots, power].map(
    ({ name, spent, total }) => `${name.toLowerCase()} ${formatNumber(spent)} of ${formatNumber(total)}`,
  );
  const subjects: [string, string | undefined][] = [
    [
      'Frame',
      frame &&
        listed([ship.title, frame.size, figure('manoeuvre', ship.manoeuvre), figure('mass', ship.mass), ...used]),
    ],
    [
      'Hull',
      frame &&
        listed([
          figure('life points', ship.life),
          figure('AT', ship.armour),
          figure('physical resistance', ship.resistance),
        ]),
    ],
    [
      'Shield',
      shield &&
        listed([
          figure('life points', shield.life),
          figure('defence', shield.defence),
          figure('regeneration', shield.regeneration),
        ]),
    ],
    [
      'Handling',
      listed([
        ship.pilot ? `flown by ${ship.pilot}` : 'no pilot',
        figure('defence', ship.defence),
        figure('initiative', ship.initiative),
        figure('ramming', ship.ramming),
      ]),
    ],
    [
      'Speed',
      listed([
        `sub-light ${formatSublight(ship.sublight.total)}`,
        ship.fold.total > 0 && figure('fold', ship.fold),
        figure('flight', ship.flight),
      ]),
    ],
    ...ship.guns.map((gun): [string, string] => [gun.name, gunText(gun)]),
    [
      'Aboard',
      listed([
        `crew ${formatNumber(ship.crew)}`,
        figure('life support', ship.lifeSupport),
        figure('quarters', ship.quarters),
        `cargo ${ship.cargo}`,
      ]),
    ],
    ['Modules', listed(ship.modules.map(moduleText), '; ')],
    ['Price', formatCredits(ship.price.total)],
  ];
  return subjects.filter((subject): subject is [string, string] => Boolean(subject[1]));
}
