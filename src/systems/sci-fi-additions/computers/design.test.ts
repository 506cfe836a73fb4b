import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { moduleRules as rules } from '#testing/modules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { allCountermeasures, computersOf, remarksOn, securityFigures, withEffect } from './design.ts';
import { replay } from './run/replay.ts';
import { viewOf } from './run/view.ts';
import { storedSystem } from './schema.ts';

const sample = JSON.parse(
  readFileSync(new URL('../../../documents/samples/v1-computer.json', import.meta.url), 'utf8'),
);
const remarksIn = (system) =>
  allCountermeasures(rules, system.countermeasures).flatMap(({ design }) => remarksOn(rules, system, design));
const remarks = (effect, trigger, reset, level = 3) =>
  remarksIn({ level, countermeasures: [{ effect, trigger, reset }] }).map(({ text }) => text);

test('the chart of security levels, beside its bridged figures', () => {
  const row = (name) =>
    [0, 1, 2, 3, 4, 5].map((level) => {
      const { own, text } = securityFigures(rules, level).find((figure) => figure.label === name);
      return `${own.text}/${parseInt(text)}`;
    });
  expect(row('Lockout')).toEqual(['1/20', '3/40', '6/80', '10/120', '15/180', '21/280']);
  expect(row('Bypass')).toEqual(['4/40', '6/80', '9/120', '13/140', '18/240', '24/320']);
});

test('what the rules forbid is explained', () => {
  expect(remarks('alarm', 'keyless', 'constant')).toEqual([
    'Only a Lockout or a Log can be Constant. In a run its reset is Manual.',
  ]);
  expect(remarks('terminal', 'keyless', 'manual')).toEqual([
    'Only an AI sets off a Terminal. In a run its trigger is AI detection.',
    'A Terminal never resets. In a run its reset is None.',
  ]);
  expect(remarks('log', 'keyless', 'constant', 0)[0]).toMatch(/Keyless never happens/);
  expect(remarks('log', 'command', 'constant')[0]).toMatch(/Choose the command/);
});

test('ready-made systems, new countermeasures and changed ones break no rule', () => {
  const { effects } = computersOf(rules);
  const changed = effects.flatMap((from) => effects.map((to) => withEffect(rules, to, withEffect(rules, from))));
  expect(dataOf(rules).systems.flatMap(remarksIn)).toEqual([]);
  expect(remarksIn({ level: 3, countermeasures: changed }).filter(({ tone }) => tone !== 'hint')).toEqual([]);
});

test('the frozen sample is read whole, and its run stands where it stood', () => {
  expect(storedSystem.parse(sample)).toEqual(sample);
  expect(remarksIn(sample)).toEqual([]);
  const scene = replay(rules, sample.run);
  expect([scene.round, scene.left]).toEqual([3, 2]);
  expect(viewOf(scene, false)).toMatchObject({ level: 3, access: 'In', guards: [{ state: 'avoided' }] });
  expect(storedSystem.safeParse({ ...sample, version: 2 }).success).toBe(false);
});

test('anything of the right type can be run', () => {
  const system = { name: '', level: 1e6, countermeasures: [{ effect: 'ice', trigger: '', reset: '' }] };
  const steps = [{ do: 'fly' }, { do: 'analyze' }, { do: 'avoid', on: '7' }, { do: 'dodge' }, { do: 'open', on: '-1' }];
  const scene = replay(rules, { system, hacker: { kno: 1e6, jack: true }, steps });
  expect([scene.left, viewOf(scene, true)]).toMatchObject([4, { level: 5, guards: [], journal: [] }]);
  expect(remarksIn(system)).toMatchObject([{ tone: 'error' }]);
});
