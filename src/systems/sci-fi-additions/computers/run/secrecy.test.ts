import { expect, test } from 'vitest';
import { seededDice } from '#core/engine/dice.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { inActions } from '#systems/sci-fi-additions/bridge.ts';
import { rollCheck } from '#systems/sci-fi-additions/dice.ts';
import { computersOf } from '#systems/sci-fi-additions/computers/design.ts';
import { prospectOf } from '#systems/sci-fi-additions/computers/hacker.ts';
import { nextCheck } from './checks.ts';
import { gmMovesOf, movesOf } from './moves.ts';
import { replay } from './replay.ts';
import { viewOf } from './view.ts';

const { effects, triggers, resets } = computersOf(rules);

/** Forbidden combinations too. Every secret has a name of its own. */
function randomRun(dice) {
  const one = (list) => list[dice(list.length) - 1];
  const some = (make) => Array.from({ length: dice(4) - 1 }, make);
  let count = 0;
  const guards = (depth) =>
    some(() => ({
      name: `<guard ${(count += 1)}>`,
      effect: one(effects).id,
      trigger: one(triggers).id,
      reset: one(resets).id,
      command: 'a',
      rounds: dice(3) - 1,
      silent: dice(2) === 1,
      receiver: '<receiver>',
      obvious: dice(6) === 1,
      running: dice(4) === 1,
      layer: depth > 0 ? guards(depth - 1) : undefined,
    }));
  const system = {
    name: 'Test',
    level: dice(6) - 1,
    notes: '<notes>',
    countermeasures: guards(2),
    commands: [{ id: 'a', name: 'Vent', cost: dice(6) }],
    files: some((_, index) => ({ name: `<file ${index}>`, target: 5 + dice(10), text: `<text ${index}>` })),
  };
  const character = dice(3) === 1 ? { actions: dice(3), lifeEach: 30, trained: true } : undefined;
  return { system, hacker: { kno: dice(7), ins: 2, dex: 4, jack: true, character }, steps: [] };
}

/** All that a player's screen is made from. */
function shown(scene) {
  const moves = movesOf(scene).map(({ checks, ...move }) => ({
    ...move,
    checks: checks.map((check) => prospectOf(scene, {}, check)),
  }));
  return JSON.stringify([viewOf(scene, false), moves]);
}

/** What the hacker has had no way to learn, judged from the steps and not from the scene's own marks. */
function secretsOf(scene, earned) {
  const couldNotice = ({ key, design, effect, isSilent }) =>
    design.obvious || earned.has(key) || (earned.has(`fired ${key}`) && !isSilent && effect.id !== 'log');
  return [
    '<receiver>',
    '<notes>',
    ...scene.guards.filter((guard) => !couldNotice(guard)).map(({ design }) => design.name),
    ...scene.system.files.flatMap(({ name, text }) => [name, text].filter((secret) => !earned.has(secret))),
  ];
}

function earn(earned, before, move, rolls) {
  const { system, hacker } = before;
  if (move.isPart || rolls.length < move.checks.length) return;
  const reaches = (target) => {
    const { bonus, dice } = rolls.at(-1);
    const check = { ...move.checks.at(-1), target };
    const needed = hacker.character ? prospectOf(before, {}, check, true).difficulty : target + check.penalty;
    return dice.reduce((total, die) => total + die, bonus) >= needed;
  };
  const up = before.guards.filter(({ layer }) => before.layers.some(({ key }) => key === layer));
  if (move.do === 'analyze' && reaches(6)) for (const { key } of [{ key: 'level' }, ...up]) earned.add(key);
  if (move.do === 'open') earned.add(system.files[move.on].text);
  if (move.do !== 'search') return;
  for (const { name, target } of system.files) if (reaches(target)) earned.add(name);
  for (const { key, effect } of up) if (effect.id === 'log' && reaches(9)) earned.add(key);
}

test('no run reveals what was not found, or spends more than a turn holds', () => {
  const dice = seededDice(8);
  const tried = new Set();
  for (let trial = 0; trial < 40; trial += 1) {
    const run = randomRun(dice);
    const { character } = run.hacker;
    const earned = new Set();
    let scene = replay(rules, run);
    let spent = 0;
    for (let turn = 0; turn < 20; turn += 1) {
      for (const { key, status } of scene.guards) if (status !== 'armed') earned.add(`fired ${key}`);
      const screen = shown(scene);
      expect(secretsOf(scene, earned).filter((secret) => screen.includes(secret))).toEqual([]);
      if (!earned.has('level') && run.system.level > 0) {
        const security = { level: 9, base: 2, bypass: 5 };
        expect(shown({ ...scene, security })).toBe(screen);
        expect(screen).not.toMatch(/(jack|Lockout’s check|(Avoid|ctivate) [^"]*): −?\d+ against/);
      }

      // Locked moves are tried too, as an edited file might.
      const moves = [...movesOf(scene), ...(dice(4) === 1 ? gmMovesOf(scene) : [])];
      const move =
        (scene.left === 0 && dice(3) > 1 && moves.find((one) => one.do === 'end-turn')) ||
        moves[dice(moves.length) - 1];
      const rolls = [];
      while (nextCheck(scene, move, rolls)) {
        rolls.push(character ? { bonus: 90, dice: [dice(100)] } : { bonus: 5, dice: rollCheck(dice, 0).dice });
      }
      run.steps.push({ do: move.do, on: move.on, rounds: dice(4), rolls });
      const next = replay(rules, run);
      if (move.locks.length === 0) {
        tried.add(move.do);
        earn(earned, scene, move, rolls);
        const cost = character ? inActions(rules, move.points ?? 0) : (move.points ?? 0);
        const paid = scene.begun?.do === move.do && scene.begun.on === move.on ? scene.begun.paid : 0;
        spent = move.do === 'end-turn' ? 0 : spent + (move.isPart ? scene.left : cost - paid);
      }
      expect([next.left >= 0, spent + next.left]).toEqual([true, character?.actions ?? 4]);
      scene = next;
    }
  }
  expect(tried.size).toBeGreaterThanOrEqual(16);
});
