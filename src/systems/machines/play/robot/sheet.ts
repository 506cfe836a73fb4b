import type { Sheet } from '#core/engine/sheet.ts';
import { record } from '#core/engine/tally.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { PlayHooks } from '#play/hooks.ts';
import type { Fighter } from '#play/standing.ts';
import { remakeOf } from '#play/technology/remake.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import type { Hand } from '#systems/machines/crew.ts';
import { bodyTally, fileBehind, pilotedStats } from '#systems/machines/robot/body.ts';
import { loadRobot } from '#systems/machines/robot/load.ts';
import { buildMind } from '#systems/machines/robot/mind.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';
import { characterBehind } from '#systems/technology/fittings.ts';
import { statsOf } from '#core/engine/stats.ts';
import { type Component, componentsOf, damageTo, isDamaged } from './components.ts';
import { unbought } from '#systems/creatures/unbought.ts';

export type Control = NonNullable<Vitals['control']>;

/** A robot as it stands in play. */
export interface RobotInPlay {
  /** Who has the controls. With nobody it does nothing (R166). */
  control?: Control;
  /** Why each cannot have them, as a sentence. */
  locks: Partial<Record<Control, string>>;
  components: Component[];
  damaged: Component[];
}

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    robot?: RobotInPlay;
    /** Those that a critical can still damage, each as the condition that it brings. */
    components?: Condition[];
  }
}

const hasCockpitIn = (robot: RobotSheet, some: Component[]): boolean =>
  some.some(({ id }) => robot.components.some((one) => one.id === id && one.holds === 'pilot'));

function pilotLock(robot: RobotSheet, damaged: Component[]): string | undefined {
  const { hasCockpit, pilot } = robot;
  if (!hasCockpit) return 'It has no pilot compartment.';
  if (!pilot) return 'It has no pilot.';
  if (hasCockpitIn(robot, damaged)) return 'Its pilot compartment is damaged.';
  return pilot.out && `${pilot.name} cannot pilot it: ${pilot.out.toLowerCase()}.`;
}

/** The one who was given the controls, or else the other. */
function standing(robot: RobotSheet, components: Component[], vitals: Vitals): RobotInPlay {
  const damaged = components.filter((one) => isDamaged(vitals, one));
  const locks = { pilot: pilotLock(robot, damaged), ai: robot.ai ? undefined : 'It has no AI.' };
  const control = ([vitals.control ?? 'pilot', 'pilot', 'ai'] as const).find((one) => !locks[one]);
  return { control, locks, components, damaged };
}

/** Its file without what the damaged components give. A weapon stays, and its mount's condition locks it. */
function whatWorks(file: Robot, damaged: Component[]): Robot {
  const isOut = (key = ''): boolean => damaged.some((one) => one.key === key && !one.isMount);
  return {
    ...file,
    components: Object.fromEntries(Object.entries(file.components ?? {}).filter(([id]) => !isOut(id))),
    gear: file.gear?.map((one) => (isOut(one.uid) ? { ...one, status: 'stored' } : one)),
    technology: file.technology?.map((one) => (isOut(one.uid) ? { ...one, active: false } : one)),
  };
}

/** It starts from the robot as it was built and crewed, so it comes before what anything else makes of the sheet. */
function robotHooks(usual: PlayHooks[]): PlayHooks[] {
  return [{ played: ({ rules, sheet, vitals }) => robotSheet(rules, sheet.machine as RobotSheet, vitals) }, ...usual];
}

function sheetOf(rules: Rules, robot: RobotSheet, now: RobotInPlay, file: Robot): Sheet {
  const { own, chassis } = bodyTally(rules, fileBehind.get(robot.stats)!.homebrew, file);
  if (now.control === 'ai') buildMind(own, file.ai!);
  loadRobot(own, chassis);
  record(own, own.bases!, 'regeneration', [{ label: 'Robot', amount: 0, ruling: 'R70' }]);
  record(own, own.bases!, 'death-threshold', [{ label: 'Robot', amount: -1, ruling: 'R164' }]);
  const stats = now.control === 'pilot' ? pilotedStats(own, robot.pilot!) : statsOf(own);
  const sheet: Sheet = {
    ...stats,
    // Damage counts what is lost, so a damaged chassis must not take life a second time.
    values: { ...stats.values, 'life-points': robot.stats.values['life-points'] },
    machine: robot,
    robot: now,
    isMachine: true,
    hooks: robotHooks,
    inert: now.control ? undefined : 'No pilot or AI',
    components: now.components.filter((one) => !now.damaged.includes(one)).map(damageTo),
    title: robot.title,
    level: 0,
    ...unbought(own),
  };
  characterBehind.set(sheet, own.character);
  remakeOf.set(sheet, ({ gear, technology }) => sheetOf(rules, robot, now, { ...file, gear, technology }));
  return sheet;
}

const MOST_KEPT = 200;

/** A fight goes back and forth between a few. */
const keptFor = remembered((rules: Rules) =>
  remembered((robot: RobotSheet) => ({ components: componentsOf(rules, robot), sheets: new Map<string, Sheet>() })),
);

/** The sheet that play reads: the robot under whoever has its controls, without its damaged components. */
export function robotSheet(rules: Rules, robot: RobotSheet, vitals: Vitals = {}): Sheet {
  const { components, sheets } = keptFor(rules)(robot);
  const now = standing(robot, components, vitals);
  const key = `${now.control} ${now.damaged.map((one) => one.key).join()}`;
  if (sheets.has(key)) return sheets.get(key)!;
  if (sheets.size >= MOST_KEPT) sheets.clear();
  const sheet = sheetOf(rules, robot, now, whatWorks(fileBehind.get(robot.stats)!.robot, now.damaged));
  sheets.set(key, sheet);
  return sheet;
}

const byPilot = remembered((_built: RobotSheet['stats']) => new Map<string, RobotSheet>());

/** A mech's sheet with someone else at the controls, or its pilot as they are now. */
export function withPilot(rules: Rules, sheet: Sheet, pilot: Hand | undefined): Sheet {
  const robot = sheet.machine as RobotSheet;
  const [known, key] = [byPilot(robot.stats), JSON.stringify(pilot ?? null)];
  if (known.size >= MOST_KEPT) known.clear();
  if (!known.has(key)) known.set(key, { ...robot, pilot: (JSON.parse(key) as Hand | null) ?? undefined });
  return robotSheet(rules, known.get(key)!);
}

/** "Piloted by Ines". */
export function controlOf({ robot, machine, inert }: Sheet): string {
  if (robot?.control === 'pilot') return `Piloted by ${(machine as RobotSheet).pilot!.name}`;
  return inert ?? 'Run by its AI';
}

/** Whether a mech keeps attacks from the one inside it (R166). */
export function shieldsPilot({ sheet: { robot, machine, values }, vitals }: Fighter): boolean {
  if (!robot || (vitals.lifeLost ?? 0) > values['life-points'].total) return false;
  return !hasCockpitIn(machine as RobotSheet, robot.damaged);
}
