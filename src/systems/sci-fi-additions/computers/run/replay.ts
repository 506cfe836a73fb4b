import { LIMITS } from '#core/character/limits.ts';
import type { Rules } from '#core/rules/rules.ts';
import { allCountermeasures, computersOf, securityOf, workingOf } from '#systems/sci-fi-additions/computers/design.ts';
import type { Run, Step } from '#systems/sci-fi-additions/computers/schema.ts';
import { nextCheck } from './checks.ts';
import { raiseLayer, record } from './guards.ts';
import { inUnits, moveFor } from './moves.ts';
import { resolve } from './outcomes.ts';
import { type Guard, note, type Scene } from './scene.ts';

function opening(rules: Rules, { system, hacker }: Run): Scene {
  const [data, security] = [computersOf(rules), securityOf(rules, system.level)];
  const perTurn = hacker.character ? Math.max(1, Math.floor(hacker.character.actions)) : data.pointsPerTurn;
  const guards = allCountermeasures(rules, system.countermeasures).flatMap((place): Guard[] => {
    const working = workingOf(rules, place.design);
    return working ? [{ ...place, ...working, status: 'armed', known: 'hidden', blindFor: 0, records: [] }] : [];
  });
  const scene: Scene = {
    rules,
    data,
    system,
    hacker,
    security,
    guards,
    round: 1,
    step: 0,
    perTurn,
    left: perTurn,
    // That it lets anyone in says what its level is.
    isLevelKnown: security.level === 0,
    layers: [],
    isJackedIn: false,
    files: (system.files ?? []).map(() => 'hidden'),
    point: 'working',
    journal: [],
  };
  raiseLayer(scene, '');
  return scene;
}

/** A step that could not have been taken, as in a file that was edited, is passed over. */
function take(scene: Scene, step: Step): void {
  scene.step += 1;
  const move = moveFor(scene, step);
  if (!move || move.locks.length > 0 || nextCheck(scene, move, step.rolls ?? [])) return;
  if (!move.points) return resolve(scene, move, step);

  const { begun } = scene;
  const goesOn = begun?.do === move.do && begun.on === move.on;
  if (begun && !goesOn) note(scene, { text: 'You break off what you had begun.' });
  scene.left -= move.spends;
  scene.begun = undefined;
  if (move.isPart) {
    scene.begun = { do: move.do, on: move.on, paid: (goesOn ? begun.paid : 0) + move.spends, round: scene.round };
    return note(scene, { text: `${move.name}: ${inUnits(scene, scene.begun.paid)} spent so far. Go on next turn.` });
  }
  resolve(scene, move, step);
  record(scene, move.name, Boolean(move.needsJack) || scene.isJackedIn);
}

/** Any step may set off or be logged by every countermeasure, so the work is the one times the other. */
const MOST_WORK = 100_000;

/** All that the format holds, unless the system has more than 100 countermeasures. */
export function mostSteps({ guards }: Scene): number {
  return Math.min(LIMITS.listEntries, Math.floor(MOST_WORK / guards.length));
}

/** Where a run stands after its steps, or as many of them as it may have. */
export function replay(rules: Rules, run: Run): Scene {
  const scene = opening(rules, run);
  for (const step of run.steps?.slice(0, mostSteps(scene)) ?? []) take(scene, step);
  return scene;
}

/** All that can be done to a run, on the desk or on a sheet. Taking back also drops any steps beyond `most`. */
export type RunEdit =
  { kind: 'take'; step: Step } | { kind: 'take-back'; most: number } | { kind: 'set-combat'; inCombat: boolean };

export function editRun(run: Run, edit: RunEdit): void {
  if (edit.kind === 'take') (run.steps ??= []).push(edit.step);
  else if (edit.kind === 'take-back') run.steps?.splice(Math.min(run.steps.length, edit.most) - 1);
  else run.inCombat = edit.inCombat;
}
