import { expect, test } from 'vitest';
import { moduleRules as rules } from '#testing/modules.ts';
import { inActions } from '#systems/sci-fi-additions/bridge.ts';
import { chanceText, prospectOf } from '#systems/sci-fi-additions/computers/hacker.ts';
import { storedSystem } from '#systems/sci-fi-additions/computers/schema.ts';
import { gmMovesOf, movesOf } from './moves.ts';
import { replay } from './replay.ts';
import { longestAvoid } from './scene.ts';
import { viewOf } from './view.ts';

const HACKER = { kno: 3, ins: 1, dex: 2, jack: true };
const [PASS, FAIL] = [
  { bonus: 30, dice: [1, 1] },
  { bonus: -30, dice: [1, 1] },
];
const END = { do: 'end-turn' };
const KEY = { do: 'key' };
const act = (action, on, ...rolls) => ({ do: action, on, rolls });
const ANALYZE = act('analyze', undefined, PASS);
const JACK = act('jack', undefined, PASS);
const guard = (effect, trigger, reset, more) => ({ effect, trigger, reset, ...more });

const play = (system, steps = [], hacker = HACKER) =>
  replay(rules, { system: { name: 'Test', level: 3, ...system }, hacker, steps });
const against = (countermeasures, ...steps) => play({ countermeasures }, steps);
const move = (scene, action) => movesOf(scene).find((one) => one.do === action);
const states = (scene) => viewOf(scene, true).guards.map(({ state }) => state);
const known = (scene) => viewOf(scene, false).guards.map(({ name }) => name);
const story = (scene) => viewOf(scene, false).journal.map(({ text }) => text);

function odds(scene, action) {
  return move(scene, action).checks.map((check) => {
    const { target, difficulty, chance } = prospectOf(scene, {}, check);
    return [target, difficulty, chance && chanceText(chance)];
  });
}

test('worked example 1: a level 3 system, with KNO 3', () => {
  const alarm = [guard('alarm', 'keyless', 'manual')];
  const analysed = against(alarm, ANALYZE);
  expect(['analyze', 'deactivate', 'jack'].flatMap((action) => odds(analysed, action))).toEqual([
    [6, 80, '97.2%'],
    [13, 140, '30.6%'],
    [10, 120, '58.3%'],
  ]);
  const points = ['analyze', 'deactivate', 'jack'].map((action) => move(analysed, action).points);
  expect(points).toEqual([1, 3, 4]);
  expect(points.reduce((total, one) => total + inActions(rules, one), 0)).toBe(5);
  expect(longestAvoid(analysed.data, HACKER)).toBe(6);

  const scene = against(alarm, ANALYZE, act('deactivate', '0', PASS), END, JACK);
  expect([scene.round, scene.left, viewOf(scene, false).access, states(scene)]).toEqual([2, 0, 'In', ['deactivated']]);
});

test('worked example 2: the same under a Lockout', () => {
  const lockout = [guard('lockout', 'failed-access', 'constant')];
  const before = [ANALYZE, { do: 'wrong-key' }, END];
  const [gate, bypass] = odds(against(lockout, ...before), 'deactivate');
  expect([gate.slice(0, 2), bypass]).toEqual([
    [10, 120],
    [13, 180, '16.7%'],
  ]);

  const rolls = [
    { bonus: 2, dice: [4, 4] },
    { bonus: 3, dice: [6, 3, 6, 2] },
  ];
  expect(story(against(lockout, ...before, act('deactivate', '0', ...rolls))).slice(-2)).toEqual([
    'Deactivate Lockout: 17 against 13 (KNO 3, Lockout −3, dice 6 + 3 + 6 + 2).',
    'Lockout is deactivated.',
  ]);
});

test('a Lockout wastes the points of a failed check, spares Search its −3, and can be neither avoided nor reset', () => {
  const guards = [guard('lockout', 'keyless', 'automatic', { rounds: 1 }), guard('alarm', 'failed-bypass', 'manual')];
  const scene = against(guards, JACK, END, END, END, act('deactivate', '0', FAIL));
  expect([scene.left, states(scene)]).toEqual([1, ['triggered', 'armed']]);
  expect(move(scene, 'search').checks.map(({ kind, penalty }) => [kind, penalty])).toEqual([
    ['lockout', 0],
    ['search', 0],
  ]);
  expect(move(scene, 'avoid')).toBeUndefined();
  expect(gmMovesOf(scene).map((one) => one.do)).not.toContain('reset-on-site');
});

test('a failed Bypass sets off its target, and all that wait for one unless they are avoided', () => {
  const guards = ['keyless', 'failed-bypass', 'failed-bypass', 'keyless'].map((on) => guard('defences', on, 'manual'));
  const scene = against(guards, ANALYZE, act('avoid', '2', PASS), END, act('deactivate', '0', FAIL));
  expect(states(scene)).toEqual(['triggered', 'triggered', 'avoided', 'armed']);
});

test('avoiding lasts the chosen rounds, up to KNO + 3, and deactivating until it is reactivated', () => {
  const alarm = [guard('alarm', 'keyless', 'manual')];
  const after = (rounds, turns) =>
    states(against(alarm, ANALYZE, { ...act('avoid', '0', PASS), rounds }, ...Array(turns).fill(END)))[0];
  expect([after(2, 2), after(2, 3), after(99, 6), after(99, 7)]).toEqual(['avoided', 'armed', 'avoided', 'armed']);
  const off = [ANALYZE, act('deactivate', '0', PASS), END];
  expect(states(against(alarm, ...off, act('reactivate', '0', FAIL)))).toEqual(['deactivated']);
  expect(states(against(alarm, ...off, act('reactivate', '0', PASS), END, JACK))).toEqual(['triggered']);
});

test('the key trips nothing, a wrong one is a Failed Access, and the jack is Keyless', () => {
  const guards = [guard('alarm', 'failed-access', 'manual'), guard('alarm', 'keyless', 'none')];
  expect(
    [KEY, { do: 'wrong-key' }, act('jack', undefined, FAIL), JACK].map((step) => states(against(guards, step))),
  ).toEqual([
    ['armed', 'armed'],
    ['triggered', 'armed'],
    ['triggered', 'armed'],
    ['armed', 'spent'],
  ]);
  expect(against(guards, { do: 'wrong-key' }).left).toBe(2);
});

test('Access with the jack splits across turns, unless it is interrupted; a Bypass does not', () => {
  const begun = [ANALYZE, { do: 'jack' }, END];
  const scene = against([], ...begun, JACK);
  expect([scene.left, viewOf(scene, false).access]).toEqual([3, 'In']);
  expect(move(against([], ...begun, END), 'jack').spends).toBe(4);
  expect(move(against([], ...begun, ANALYZE), 'jack').isPart).toBe(true);
  const short = against([guard('alarm', 'keyless', 'manual')], ANALYZE, ANALYZE);
  expect(move(short, 'deactivate').locks).toEqual(['Needs 3 AP, with 2 left in this turn.']);
});

test('a command that no turn could hold takes several, and trips its own countermeasure when it is done', () => {
  const system = {
    commands: [
      { id: 'a', name: 'Lights' },
      { id: 'b', name: 'Reactor', cost: 8 },
    ],
    countermeasures: [guard('defences', 'command', 'manual', { command: 'b' })],
  };
  const steps = [KEY, act('command', '0'), act('command', '1'), END, act('command', '1'), END];
  expect(states(play(system, steps))).toEqual(['armed']);
  const done = play(system, [...steps, act('command', '1')]);
  expect([done.left, states(done)]).toEqual([1, ['triggered']]);
});

test('level 0 is open, and the jack needs KNO 1', () => {
  const scene = play({ level: 0 }, [], { kno: 0, jack: true });
  expect([move(scene, 'jack'), move(scene, 'search').locks]).toEqual([undefined, []]);
  expect(move(scene, 'analyze').locks).toEqual(['A comp jack needs KNO 1.']);
});

test('resets: on a timer, by the GM, by a command, or at another access point', () => {
  const guards = [
    guard('alarm', 'keyless', 'automatic', { rounds: 1 }),
    ...['automatic', 'manual', 'none'].map((reset) => guard('alarm', 'keyless', reset)),
  ];
  const fired = [JACK, END];
  expect(states(against(guards, ...fired))).toEqual(['triggered', 'triggered', 'triggered', 'spent']);
  expect(states(against(guards, ...fired, END))).toEqual(['armed', 'triggered', 'triggered', 'spent']);
  const scene = against(guards, ...fired, END, act('reset-on-site', '1'), ANALYZE, act('reset', '2'), { do: 'move' });
  expect([states(scene), viewOf(scene, false).access]).toEqual([Array(4).fill('armed'), 'Locked']);
  expect(viewOf(against([], KEY, { do: 'lock' }), false).access).toBe('Locked');
});

test('a Failsafe takes access away, behind a layer that no key opens and that needs a new Analyze', () => {
  const guards = [guard('failsafe', 'keyless', 'manual', { layer: [guard('defences', 'keyless', 'manual')] })];
  const steps = [ANALYZE, END, JACK, END];
  const shut = against(guards, ...steps);
  expect([viewOf(shut, false).access, known(shut), states(shut)]).toEqual([
    '1 layer to go',
    ['Failsafe'],
    ['triggered', 'armed'],
  ]);
  expect(move(shut, 'key').locks).toHaveLength(1);
  expect(known(against(guards, ...steps, ANALYZE))).toEqual(['Failsafe', 'Automated Defences']);
  const through = against(guards, ...steps, JACK);
  expect([viewOf(through, false).access, states(through)]).toEqual(['In', ['triggered', 'triggered']]);
  expect(viewOf(against(guards, ...steps, act('reset-on-site', '0')), false).access).toBe('In');
});

test('a Log misses a Bypass and the next action, and goes only by Search and then Command', () => {
  const log = [guard('log', 'ai', 'constant', { running: true })];
  const steps = [ANALYZE, act('avoid', '0', PASS), END, KEY, act('command'), END];
  const scene = against(log, ...steps);
  expect(scene.guards[0]).toMatchObject({
    records: ['Round 1: Analyze', 'Round 2: Any other command'],
    hasSignature: true,
  });
  expect([move(scene, 'deactivate'), move(scene, 'delete-log')]).toEqual([undefined, undefined]);
  expect(against(log, KEY).guards[0].hasSignature).toBe(false);
  const deleted = against(log, ...steps, act('search', undefined, PASS), act('delete-log', '0'), act('command'));
  expect(deleted.guards[0]).toMatchObject({ status: 'deactivated', records: [] });
});

test('a Terminal refuses a Bypass, burns the access point out, and is dodged on DEX 12', () => {
  const terminal = [guard('terminal', 'keyless', 'manual')];
  expect(movesOf(against(terminal, ANALYZE)).filter(({ on }) => on)).toEqual([]);
  expect(states(against(terminal, JACK))).toEqual(['armed']);
  const fired = against(terminal, { do: 'detect' });
  expect([states(fired), movesOf(fired).length, odds(fired, 'dodge')[0].slice(0, 2)]).toEqual([
    ['spent'],
    1,
    [12, 140],
  ]);
  const dodging = (die) => against(terminal, { do: 'detect' }, act('dodge', undefined, { bonus: 2, dice: [5, die] }));
  expect([dodging(5).hurtAt, story(dodging(4)).at(-1)]).toEqual([undefined, 'You lose 1 VIT, and take a minor burn.']);
  expect(movesOf(dodging(5)).map((one) => one.do)).toEqual(['end-turn', 'move']);
});

test('Search finds each file that its roll reaches, and a file must be opened to be read', () => {
  const files = [
    { name: 'Rota', text: 'Nights' },
    { name: 'Ledger', target: 12 },
  ];
  const steps = [KEY, act('search', undefined, { bonus: 1, dice: [4, 4] }), END];
  expect(viewOf(play({ files }, steps), false).files).toMatchObject([{ name: 'Rota', text: '' }]);
  expect(viewOf(play({ files }, [...steps, act('open', '0')]), false).files).toMatchObject([{ text: 'Nights' }]);
});

test('a silent alarm and a Log go off unnoticed, and Analyze never names the receiver', () => {
  const guards = [
    guard('alarm', 'keyless', 'manual', { silent: true, receiver: 'Captain Ode' }),
    guard('log', 'keyless', 'constant'),
    guard('defences', 'ai', 'manual', { obvious: true }),
  ];
  expect(known(against(guards, JACK))).toEqual(['Automated Defences']);
  const analysed = against(guards, JACK, END, ANALYZE);
  expect(known(analysed)).toContain('Silent Alarm');
  expect([false, true].map((isGm) => JSON.stringify(viewOf(analysed, isGm)).includes('Ode'))).toEqual([false, true]);
});

test('an alarm is described as the kind that it is, and a log file is named plainly', () => {
  const alarms = [false, true].map((silent) => guard('alarm', 'ai', 'manual', { silent }));
  const summaries = viewOf(against(alarms, ANALYZE), false).guards.map(({ effect }) => effect.summary);
  expect(summaries).toEqual(['Sounds a siren.', 'Quietly tells someone.']);

  const logs = [undefined, 'Audit'].map((name) => guard('log', 'ai', 'constant', { name }));
  const scene = against(logs, KEY, act('search', undefined, PASS));
  expect(story(scene).at(-1)).toBe('You find the log file and the log file “Audit”.');
  expect(move(scene, 'delete-log').name).toBe('Delete the log file');
});

test('a run has 1,000 steps, or fewer against more than 100 countermeasures, and one stored with more still opens', () => {
  const twenty = (one) => Array.from({ length: 20 }, () => one);
  const failsafe = (layer) => guard('failsafe', 'ai', 'manual', { layer });
  const layer = twenty(guard('alarm', 'ai', 'manual'));
  const steps = Array.from({ length: 1000 }, () => END);
  const systems = [[], [failsafe(layer)], twenty(failsafe(layer)), twenty(failsafe(twenty(failsafe(layer))))];
  expect(systems.map((countermeasures) => play({ countermeasures }, steps).step)).toEqual([1000, 1000, 238, 11]);
  const system = { name: 'Test', level: 3, countermeasures: systems.at(-1) };
  expect(storedSystem.parse({ ...system, version: 1, run: { system, hacker: HACKER, steps } }).run.steps).toEqual(
    steps,
  );
});
