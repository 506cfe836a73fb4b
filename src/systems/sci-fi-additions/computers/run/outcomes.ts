import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { fileName, logFileName } from '#systems/sci-fi-additions/computers/design.ts';
import { MOST, type Step, type Throw } from '#systems/sci-fi-additions/computers/schema.ts';
import { passes, told } from './checks.ts';
import { deactivate, endRound, rearm, setOff, trip } from './guards.ts';
import type { Check, Move } from './moves.ts';
import { type Guard, guardsUp, longestAvoid, note, type Scene, shutLayer } from './scene.ts';

// What comes of a move, once its dice have fallen.

function good(scene: Scene, text: string): void {
  note(scene, { text, tone: 'good' });
}

/** The cards name them all. */
function listed(names: string[]): string {
  const more = names.length - MOST.countermeasures;
  return allOf(more > 1 ? [...names.slice(0, -more), `${formatNumber(more)} more`] : names);
}

function analyze(scene: Scene): void {
  const guards = guardsUp(scene);
  for (const guard of guards) guard.known = 'analysed';
  scene.isLevelKnown = true;
  const found = listed(guards.map(({ name }) => name)) || 'no countermeasures';
  good(scene, `The security level is ${scene.security.level}, with ${found}.`);
}

function avoid(scene: Scene, guard: Guard, wanted = 1): void {
  if (guard.effect.does === 'record') {
    guard.blindFor = 2;
    return good(scene, `${guard.name} misses this Bypass and your next action.`);
  }
  guard.avoidedThrough = scene.round + Math.max(1, Math.min(wanted, longestAvoid(scene.data, scene.hacker)));
  good(scene, `${guard.name} is avoided until the end of round ${guard.avoidedThrough}.`);
}

function enter(scene: Scene, withJack: boolean): void {
  const layer = shutLayer(scene)!;
  layer.isOpen = true;
  scene.isJackedIn ||= withJack;
  good(scene, shutLayer(scene) ? 'You are through this layer. Another lies behind it.' : 'You are in.');
  if (withJack) trip(scene, 'keyless', (guard) => guard.layer === layer.key);
}

function refuse(scene: Scene): void {
  const { key } = shutLayer(scene)!;
  note(scene, { text: 'Access is denied.', tone: 'bad' });
  trip(scene, 'failed-access', (guard) => guard.layer === key);
}

/** One roll finds all that it reaches, and a miss reads the same as an empty system (S31). */
function search(scene: Scene, check: Check, roll: Throw): void {
  const found = (scene.system.files ?? []).flatMap((file, index) => {
    const target = file.target ?? check.target;
    if (scene.files[index] !== 'hidden' || !passes(scene, { ...check, target }, roll)) return [];
    scene.files[index] = 'found';
    return fileName(file);
  });
  for (const guard of passes(scene, check, roll) ? guardsUp(scene) : []) {
    if (guard.effect.does !== 'record' || guard.isFileFound) continue;
    if (guard.status === 'deactivated' || guard.status === 'spent') continue;
    Object.assign(guard, { isFileFound: true, known: guard.known === 'hidden' ? 'seen' : guard.known });
    found.push(logFileName(guard.design));
  }
  if (found.length > 0) good(scene, `You find ${listed(found)}.`);
  else note(scene, { text: 'You find nothing new.' });
}

function shutAll(scene: Scene): void {
  for (const layer of scene.layers) layer.isOpen = false;
  Object.assign(scene, { isJackedIn: false, begun: undefined });
}

function fail(scene: Scene, move: Move, guard: Guard): void {
  if (move.do === 'jack') return refuse(scene);
  if (move.do === 'analyze') return note(scene, { text: 'You learn nothing.', tone: 'bad' });
  if (move.do === 'dodge') {
    scene.hurtAt = scene.step;
    const life = scene.hacker.character?.lifeEach;
    const lost = life === undefined ? '1 VIT' : `${counted(life, 'life point')} (1 VIT)`;
    return note(scene, { text: `You lose ${lost}, and take a minor burn.`, tone: 'bad' });
  }
  note(scene, { text: 'The Bypass fails.', tone: 'bad' });
  const up = new Set(guardsUp(scene));
  setOff(scene, guard);
  trip(scene, 'failed-bypass', (other) => up.has(other));
}

function succeed(scene: Scene, move: Move, step: Step, guard: Guard): void {
  switch (move.do) {
    case 'analyze':
      return analyze(scene);
    case 'avoid':
      return avoid(scene, guard, step.rounds);
    case 'deactivate':
      deactivate(guard);
      return good(scene, `${guard.name} is deactivated.`);
    case 'reactivate':
      guard.status = 'armed';
      return good(scene, `${guard.name} is armed again.`);
    case 'jack':
    case 'key':
      return enter(scene, move.do === 'jack');
    case 'wrong-key':
      return refuse(scene);
    case 'search':
      return search(scene, move.checks.at(-1)!, step.rolls![move.checks.length - 1]!);
    case 'command': {
      const command = scene.system.commands?.[Number(move.on)];
      good(scene, 'The system obeys.');
      return command && trip(scene, 'command', ({ design }) => design.command === command.id);
    }
    case 'open':
      scene.files[Number(move.on)] = 'opened';
      return good(scene, 'The file is yours to read or copy.');
    case 'delete-log':
      deactivate(guard);
      Object.assign(guard, { records: [], hasSignature: false, isFileFound: false });
      return good(scene, 'The log is gone, which may itself raise suspicion.');
    case 'reset':
    case 'reset-on-site':
      return rearm(scene, guard);
    case 'dodge':
      return good(scene, 'You get clear unharmed.');
    case 'move':
      shutAll(scene);
      scene.point = 'working';
      for (const one of scene.guards) if (one.status === 'spent') one.status = 'armed';
      return note(scene, { text: 'You start again at another access point.' });
    case 'end-turn':
      return endRound(scene);
    case 'detect':
      note(scene, { whole: 'The AI detects the intruder.' });
      return trip(scene, 'ai', (one) => move.on === undefined || one === guard);
    case 'lock':
      shutAll(scene);
      return note(scene, { text: 'The system locks again.', tone: 'bad' });
  }
}

export function resolve(scene: Scene, move: Move, step: Step): void {
  const guard = scene.guards.find(({ key }) => key === move.on)!;
  if (move.do === 'dodge') scene.point = 'destroyed';
  for (const [index, check] of move.checks.entries()) {
    const [roll, isGate] = [step.rolls![index]!, check.kind === 'lockout'];
    note(scene, told(scene, move, check, roll));
    if (check.kind === 'search' || passes(scene, check, roll)) continue;
    if (isGate) return note(scene, { text: `The Lockout wastes the action: ${move.name}.`, tone: 'bad' });
    return fail(scene, move, guard);
  }
  if (move.points && move.checks.every(({ kind }) => kind === 'lockout')) note(scene, { text: `${move.name}.` });
  succeed(scene, move, step, guard);
}
