import type { RobotSheet, Work } from '#systems/machines/robot/robot-sheet.ts';
import { isArmoured, sidesOf } from '#systems/machines/robot/sides.ts';
import { asPercentage } from '#play/roll-odds.ts';
import type { Stats } from '#core/engine/sheet.ts';
import { counted, formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { abilities, detailed, figure, listed, several, weaponFigures } from '#sheet/text/stat-words.ts';

type Subject = [subject: string, text: string];

function workText({ name, ability, check, hours, chance }: Work): string {
  const figures = [
    figure(ability, check),
    counted(hours.total, 'hour'),
    chance && `${asPercentage(chance.total)} chance`,
  ];
  return `${name}: ${listed(figures)}`;
}

/** What has no tile or table of its own on the printed page. */
export function robotDetails({ components, skills, panel, power, work, stats }: RobotSheet): Subject[] {
  const subjects: Subject[] = [
    ['Skills', abilities(skills)],
    ['Components', listed(components.map(({ name, count }) => several({ name, quantity: count })))],
    ['Load', `${stats.body.freeLoad} freely, ${stats.body.maxLoad} at most`],
    ['Access', listed([panel.name, figure('Security', panel.difficulty) ?? 'wireless only'])],
    ['Power', power.total > 0 ? `${formatNumber(power.spent)} of ${counted(power.total, 'unit')} in use` : ''],
    ['Building', listed(work.map(workText), '; ')],
  ];
  return subjects.filter(([, text]) => text);
}

function fighting(title: string, { values, weapons, body }: Stats): Subject[] {
  const figures = [values.attack, values.defence, values.initiative, values.actions].map((one) =>
    figure(one.name, one),
  );
  return [
    [title, listed([...figures, figure('Movement', values.movement, ` (${body.speed})`)])],
    ...weapons.map((weapon): Subject => [several(weapon), weaponFigures(weapon)]),
  ];
}

/** A robot's part of a stat block, without the subjects that it has nothing for. */
export function robotSubjects(robot: RobotSheet): Subject[] {
  const { title, price, characteristics, ai, stats } = robot;
  const { values, armour, shield, gear, traits } = stats;
  const technology = [...stats.technology, ...gear.flatMap((line) => line.technology)];
  const subjects: Subject[] = [
    ['Frame', listed([title, formatCredits(price.total)])],
    [
      'Characteristics',
      listed(characteristics.map((one) => `${figure(one.abbreviation, one)} (${signed(one.modifier)})`)),
    ],
    [
      'Health',
      listed([
        figure('Life points', values['life-points']),
        figure('Physical resistance', values['physical-resistance']),
        ai && figure('Mental resistance', values['mental-resistance']),
        figure('Hacking difficulty', ai?.hacking),
      ]),
    ],
    ['Armour', isArmoured(robot) ? listed(armour.map(({ name, protection }) => figure(name, protection))) : ''],
    ['Shield', listed(Object.values(shield ?? {}).map((one) => figure(one.name, one)))],
    ...sidesOf(robot).flatMap((side) => fighting(side.title, side.stats)),
    ['Programs', listed(traits.map(detailed))],
    ['Technology', listed(technology.filter(({ state }) => state === 'active').map(detailed))],
    ['Gear', listed(gear.filter(({ kind, status }) => kind !== 'weapon' && status === 'carried').map(several))],
    ...robotDetails(robot),
  ];
  return subjects.filter(([, text]) => text);
}
