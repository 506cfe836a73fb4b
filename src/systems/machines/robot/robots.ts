import type { Path } from '#core/character/schema.ts';
import { budgetOf } from '#core/engine/budgets.ts';
import { trustHomebrew } from '#core/engine/house-rules.ts';
import { error, report } from '#core/engine/problems.ts';
import type { Stats, Value } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { allOf, formatNumber, oneLine } from '#core/rules/format.ts';
import { crewOf, type Hand, handOf } from '#systems/machines/crew.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';
import { hintIdleTechnology } from '#systems/technology/idle-technology.ts';
import { bodyTally, fileBehind, pilotedStats } from './body.ts';
import { checkLines, fitPanel, payForFrame } from './frame.ts';
import { hintCripplingArmour, hintEmptyMounts } from './hints.ts';
import { loadRobot } from './load.ts';
import { buildMind, hackingOf, mentalCharacteristics, mindAt } from './mind.ts';
import type { RobotSheet } from './robot-sheet.ts';
import { workOn } from './work.ts';

export const ROBOT_ICON = 'vintage-robot';

function pilotedOf({ rules, character }: Tally, robot: Robot, pilot: Hand): RobotSheet['piloted'] {
  const { own, chassis } = bodyTally(rules, character.homebrew, robot);
  loadRobot(own, chassis);
  return { name: oneLine(pilot.name), stats: pilotedStats(own, pilot) };
}

/** Its costs, problems and what is taken on trust all go to its owner. */
function handOver(owner: Tally, own: Tally, name: string, at: Path): void {
  for (const budget of ['credits', 'tech-points'] as const) {
    for (const line of own.charges.get(budget) ?? []) {
      charge(owner, budget, { ...line, label: `${name}: ${line.label}`, path: [...at, ...line.path] });
    }
  }
  // What a robot lacks is nothing that its owner could buy for themselves.
  for (const { path, step: _step, level: _level, lacks: _lacks, ...fault } of own.problems) {
    report(owner, [...at, ...path], fault);
  }
  for (const { text, path } of own.trusted) owner.trusted.push({ text: `${name}: ${text}`, path: [...at, ...path] });
}

const FIGHTING = ['attack', 'defence', 'initiative'] as const;

function fighting({ values, weapons }: Stats, prefix = '', suffix = ''): Value[] {
  const ofWeapons = weapons.flatMap(({ name, gearIndex = 'own', attack, initiative, damage }) =>
    [attack, initiative, damage].flatMap((value) =>
      value ? { ...value, id: `${gearIndex}/${value.id}`, name: `${name} ${value.name.toLowerCase()}` } : [],
    ),
  );
  return [...FIGHTING.map((id) => values[id]), ...ofWeapons].map((value) => ({
    ...value,
    id: prefix + value.id,
    name: value.name + suffix,
  }));
}

/** The numbers that the screens around a robot keep in view, preview and audit. */
function robotFigures(
  robot: Omit<RobotSheet, 'headlines' | 'figures' | 'budgets'>,
): Pick<RobotSheet, 'headlines' | 'figures'> {
  const { stats, ai, piloted, work, panel, price } = robot;
  const { values } = stats;
  const own = fighting(stats);
  const withPilot = piloted ? fighting(piloted.stats, 'piloted/', ', piloted') : [];
  const [attack, defence, initiative] = piloted ? withPilot : own;
  const headlines = {
    Check: work[0]!.check,
    Credits: price,
    Hours: work[0]!.hours,
    Attack: attack!,
    Defence: defence!,
    Initiative: initiative!,
    Life: values['life-points'],
    Movement: values.movement,
    ...(ai ? { Hacking: ai.hacking } : { Actions: values.actions }),
  };
  const figures = [
    price,
    ...work.flatMap(({ check, hours, chance }) => [check, hours, chance]),
    ...robot.characteristics,
    ...(['life-points', 'physical-resistance', 'movement', 'actions'] as const).map((id) => values[id]),
    ...(ai ? [ai.hacking, values['mental-resistance'], ...robot.skills] : []),
    panel.difficulty,
    ...own,
    ...withPilot.slice(0, FIGHTING.length),
    ...stats.armour.map(({ protection }) => protection),
    ...Object.values(stats.shield ?? {}),
  ];
  return {
    headlines: Object.entries(headlines).map(([label, value]) => ({ label, value })),
    figures: figures.filter((value) => value !== undefined),
  };
}

function buildRobot(owner: Tally, robot: Robot, path: Path): Omit<RobotSheet, 'budgets'> {
  const { rules } = owner;
  const { own, chassis } = bodyTally(rules, owner.character.homebrew, robot);
  const { frame, components } = chassis;
  const builder = crewOf(owner, robot.builder);
  const work = [workOn(rules, 'Frame', checkLines(chassis), builder)];
  payForFrame(own, robot, work[0]!.check.total);
  const panel = fitPanel(own, robot);
  const points = robot.ai && buildMind(own, robot.ai);
  if (robot.ai) {
    const row = mindAt(rules, robot.ai.check);
    work.push(workOn(rules, 'AI', [{ label: `An AI of ${row.points} DP`, amount: row.check, page: 85 }], builder));
  }
  const load = loadRobot(own, chassis);

  const hasCockpit = components.some(({ holds }) => holds === 'pilot');
  if (robot.pilot && !hasCockpit) {
    const message = 'The robot has a pilot, but no compartment to seat one.';
    report(own, ['pilot'], error('prerequisite', 'robot-pilot', message, { page: 86, ruling: 'R73' }));
  }
  const checks = work.map(({ ability, check }) => `${ability} ${formatNumber(check.total)}`);
  if (frame) own.trusted.push({ text: `built with ${allOf(checks)}`, path: [] });
  trustHomebrew(own);

  const title = frame ? `${frame.size} robot` : 'New robot';
  const name = oneLine(robot.name ?? '').trim() || title;
  const stats = statsOf(own);
  fileBehind.set(stats, { robot, homebrew: owner.character.homebrew });
  const pilot = hasCockpit ? handOf(owner, robot.pilot) : undefined;
  hintIdleTechnology(own);
  hintCripplingArmour(own);
  hintEmptyMounts(own, load.weaponSystems);
  handOver(owner, own, name, path);
  const sheet = {
    uid: robot.uid ?? '',
    kind: 'robot' as const,
    path,
    name,
    title,
    stats,
    work,
    panel,
    hasCockpit,
    ...chassis,
    ...load,
    icon: frame?.icon ?? ROBOT_ICON,
    price: summed('price', 'Price', own.charges.get('credits') ?? []),
    techPoints: summed('robot-tech-points', 'Owner’s tech points used', own.charges.get('tech-points') ?? []),
    characteristics: stats.characteristics.filter(({ id }) => robot.ai || !mentalCharacteristics(rules).includes(id)),
    skills: stats.fields.flatMap(({ skills }) => skills).filter(({ bought }) => bought > 0),
    ai: robot.ai && points && { points, hacking: hackingOf(own, robot.ai) },
    pilot,
    piloted: pilot && pilotedOf(owner, robot, pilot),
    builder: builder && oneLine(builder.name),
    notes: robot.notes,
  };
  return { ...sheet, ...robotFigures(sheet) };
}

export function buildRobots(owner: Tally): void {
  const robots = owner.character.robots?.map((robot, index) => buildRobot(owner, robot, ['robots', index])) ?? [];
  // Only now are all of the owner's credits counted.
  for (const robot of robots) {
    const budgets = [budgetOf(owner, 'credits'), robot.weaponSystems, robot.arrays, robot.ai?.points];
    owner.machines.push({ ...robot, budgets: budgets.filter((budget) => budget !== undefined) });
  }
}
