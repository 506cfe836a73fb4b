import { counted } from '#core/rules/format.ts';
import { inActions } from '#systems/sci-fi-additions/bridge.ts';
import { commandCost, commandName, fileName, logFileName } from '#systems/sci-fi-additions/computers/design.ts';
import type { RollKind, Step } from '#systems/sci-fi-additions/computers/schema.ts';
import { present } from '#sheet/model/parts.ts';
import { canReset, waitsFor } from './guards.ts';
import { type Guard, guardsUp, isLockedOut, type Scene, shutLayer } from './scene.ts';

type Action = 'analyze' | 'deactivate' | 'avoid' | 'reactivate' | 'key' | 'wrong-key' | 'jack' | 'search';
type Command = 'command' | 'open' | 'delete-log' | 'reset';
type Free = 'dodge' | 'move' | 'end-turn';
type GamesMasters = 'detect' | 'reset-on-site' | 'lock';

export interface Check {
  kind: RollKind;
  target: number;
  /** A Lockout's. */
  penalty: number;
  /** Its target would give the level away. */
  isSecret: boolean;
}

interface Task {
  do: Action | Command | Free | GamesMasters;
  on?: string;
  name: string;
  /** Action points. */
  points?: number;
  needsJack?: boolean;
  /** The hacker chooses how many rounds it lasts. */
  isTimed?: boolean;
  check?: Check;
  lock?: string;
}

/** Something that can be done now, or why it cannot. */
export interface Move extends Omit<Task, 'check' | 'lock'> {
  /** What it takes from this turn. */
  spends: number;
  /** It will not be finished in this turn, so nothing is rolled yet. */
  isPart: boolean;
  checks: Check[];
  locks: string[];
}

/** "3 AP", or for a character "2 actions". */
export function inUnits({ hacker }: Scene, amount: number): string {
  return hacker.character ? counted(amount, 'action') : `${amount} AP`;
}

export function jackLock({ hacker, data }: Pick<Scene, 'hacker' | 'data'>): string | undefined {
  if (!hacker.jack) return 'There is no comp jack to hand.';
  if (hacker.character) return hacker.character.trained ? undefined : 'A comp jack needs DP spent on Computers.';
  return hacker.kno < data.knowledgeForJack ? `A comp jack needs KNO ${data.knowledgeForJack}.` : undefined;
}

function checkOf(scene: Scene, kind: RollKind, target: number, isByLevel = false): Check {
  const penalty = kind === 'knowledge' && isLockedOut(scene) ? scene.data.lockoutPenalty : 0;
  return { kind, target, penalty, isSecret: isByLevel && !scene.isLevelKnown };
}

function bypasses(scene: Scene, { key, name, status, effect }: Guard, check: Check): Task[] {
  const bypass = { on: key, points: scene.data.costs.bypass, needsJack: true, check };
  if (status === 'deactivated') return [{ ...bypass, do: 'reactivate', name: `Reactivate ${name}` }];
  // Once it has gone off, there is no trigger left to avoid, and a layer can only be hacked (S32).
  const isStill = (way: string): boolean => (way === 'avoid' ? effect.does === 'record' : effect.does !== 'add-layer');
  return effect.bypass
    .filter((way) => status === 'armed' || (status === 'triggered' && isStill(way)))
    .map((way) =>
      way === 'avoid'
        ? { ...bypass, do: way, name: `Avoid ${name}`, isTimed: effect.does !== 'record' }
        : { ...bypass, do: way, name: `Deactivate ${name}` },
    );
}

function waysIn(scene: Scene, layer: string): Task[] {
  const { costs } = scene.data;
  const check = checkOf(scene, 'knowledge', scene.security.base, true);
  const lock = layer ? 'No key opens a Failsafe’s layer.' : undefined;
  return [
    { do: 'jack', name: 'Access with the jack', points: costs.jack, needsJack: true, check },
    { do: 'key', name: 'Access with the key', points: costs.key, lock },
    { do: 'wrong-key', name: 'Access with a wrong key', points: costs.key, lock },
  ];
}

function tasksInside(scene: Scene): Task[] {
  const { rules, data, system, files } = scene;
  const points = data.costs.command;
  const onGuards = guardsUp(scene).flatMap((guard) => {
    const { key: on, name, known, reset } = guard;
    const isByHand = known === 'analysed' && reset.id === 'manual' && canReset(guard);
    return present<Task>([
      isByHand && { do: 'reset', on, name: `Reset ${name}`, points },
      guard.isFileFound && { do: 'delete-log', on, name: `Delete ${logFileName(guard.design)}`, points },
    ]);
  });
  return [
    { do: 'search', name: 'Search', points: data.costs.search, check: checkOf(scene, 'search', data.targets.search) },
    ...(system.commands ?? []).map((command, index): Task => {
      return { do: 'command', on: String(index), name: commandName(command), points: commandCost(rules, command.cost) };
    }),
    { do: 'command', name: 'Any other command', points },
    ...(system.files ?? []).flatMap((file, index): Task[] =>
      files[index] === 'found' ? [{ do: 'open', on: String(index), name: `Open ${fileName(file)}`, points }] : [],
    ),
    ...onGuards,
  ];
}

function tasksOf(scene: Scene): Task[] {
  const { data, point, system } = scene;
  if (point === 'overcharging') {
    return [{ do: 'dodge', name: 'Dodge the overcharge', check: checkOf(scene, 'dodge', data.targets.dodge) }];
  }
  const free: Task[] = [
    { do: 'end-turn', name: 'End turn' },
    { do: 'move', name: `Move to another ${system.network ? 'device' : 'terminal'}` },
  ];
  if (point === 'destroyed') return free;
  const [shut, check] = [shutLayer(scene), checkOf(scene, 'knowledge', data.targets.analyze)];
  const bypass = checkOf(scene, 'knowledge', scene.security.bypass, true);
  return [
    { do: 'analyze', name: 'Analyze', points: data.costs.analyze, needsJack: true, check },
    ...guardsUp(scene).flatMap((guard) => (guard.known === 'hidden' ? [] : bypasses(scene, guard, bypass))),
    ...(shut ? waysIn(scene, shut.key) : tasksInside(scene)),
    ...free,
  ];
}

function priced(scene: Scene, { check, lock, ...task }: Task): Move {
  const { rules, hacker, begun, left, perTurn, security } = scene;
  const { points = 0 } = task;
  const cost = hacker.character ? inActions(rules, points) : points;
  const due = cost - (begun?.do === task.do && begun.on === task.on ? begun.paid : 0);
  // S16, and S30 for what no turn could hold.
  const isPart = due > left && left > 0 && (task.do === 'jack' || cost > perTurn);
  const tooDear = due > left && !isPart && `Needs ${inUnits(scene, due)}, with ${left} left in this turn.`;
  const gate = points > 0 && isLockedOut(scene) && checkOf(scene, 'lockout', security.base, true);
  return {
    ...task,
    spends: isPart ? left : due,
    isPart,
    checks: present([gate, check]),
    locks: present([lock, task.needsJack && jackLock(scene), tooDear]),
  };
}

/** The hacker's. They follow only from what the hacker knows. */
export function movesOf(scene: Scene): Move[] {
  return tasksOf(scene).map((task) => priced(scene, task));
}

function gmTasksOf(scene: Scene): Task[] {
  const guards = guardsUp(scene);
  const watching = scene.point === 'working' ? guards.filter((guard) => waitsFor('ai', guard)) : [];
  const isOpen = scene.security.level > 0 && scene.layers.some((layer) => layer.isOpen);
  return [
    { do: 'detect', name: 'The AI detects the intruder', lock: watching[0] ? undefined : 'Nothing waits for an AI.' },
    { do: 'lock', name: 'Lock the system again', lock: isOpen ? undefined : 'There is nothing to lock.' },
    ...watching.map(({ key, name }): Task => ({ do: 'detect', on: key, name: `Set off only ${name}` })),
    ...guards.filter(canReset).map(({ key, name }): Task => ({ do: 'reset-on-site', on: key, name: `Rearm ${name}` })),
  ];
}

export function gmMovesOf(scene: Scene): Move[] {
  return gmTasksOf(scene).map((task) => priced(scene, task));
}

/** Only this one is priced, since a run is replayed from its start at every step. */
export function moveFor(scene: Scene, step: Step): Move | undefined {
  const isMeant = (task: Task): boolean => task.do === step.do && task.on === step.on;
  const task = tasksOf(scene).find(isMeant) ?? gmTasksOf(scene).find(isMeant);
  return task && priced(scene, task);
}
