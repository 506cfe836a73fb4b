import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { nextRound, rest } from '#play/time.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { technomancer } from '#testing/techniques.ts';
import { run } from '#play/procedure.ts';
import { renew, startRunning } from '#systems/technomancy/running.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { choicesIn, stateOf } from '#systems/technomancy/stored.ts';
import { detonationOf } from './cards.ts';
import { testsOf } from './checks.ts';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { formsOf, heldBy } from './held.ts';

import {
  defenderFigures,
  hackAttempt,
  repairAttempt,
  repairTasks,
  rollCommand,
  rollMishap,
  rollRepair,
  rollSiphon,
  rollWarfare,
  warfareAttempt,
} from './tasks.ts';
import { oneUse, readinessOf, setInUse } from './use.ts';

const { hacking, warfare, mishaps } = dataOf(rules);

/** With 90 in Computers and Repair. */
function inPlay(learnt, more) {
  const character = technomancer(7, [learnt], more);
  const sheet = derive(rules, character);
  for (const id of ['computers', 'repair']) sheet.values[id] = { ...sheet.values[id], total: 90 };
  const fighter = { name: 'Example', rules, sheet, vitals: {} };
  const choices = choicesIn(sheet);
  const [held] = heldBy(rules, choices);
  const [form] = formsOf(held, technomancerOf({ rules, sheet }));
  const readiness = () => readinessOf(fighter, held);
  function use() {
    return oneUse({ ...fighter, dice: () => 2 }, fighter.vitals, form, readiness());
  }
  return { fighter, held, form, readiness, use };
}

test('a cooldown runs down with the rounds, and ends on a rest', () => {
  const { fighter, readiness, use } = inPlay({ id: 'pulse' });
  expect(use()).toBe('Used Pulse I: ready again in 3 rounds');
  nextRound(fighter, fighter.vitals);
  expect(readiness().locks).toEqual(['Ready in 2 rounds.']);
  rest(fighter, fighter.vitals, { count: 1, period: 'hour' });
  expect(readiness().locks).toEqual([]);
});

test('a use takes ammunition, and its effect runs out', () => {
  const { fighter, readiness, use } = inPlay({ id: 'singularity-drone', purchases: [{ id: 'ammunition' }] });
  expect(use()).toBe('Used Singularity Drone I: lasts 2 rounds (1d4); 1 drone left');
  nextRound(fighter, fighter.vitals);
  use();
  nextRound(fighter, fighter.vitals);
  expect(stateOf(fighter.vitals).running).toMatchObject([{ name: 'Singularity Drone I', rounds: 1 }]);
  expect(readiness().locks).toEqual([expect.stringContaining('No drones left')]);
});

test('drain comes from a converter first, and then from the body', () => {
  const { fighter, use } = inPlay(
    { id: 'tech-blade' },
    { module: { workshop: { converters: [{ id: 'bio-field-converter', key: 'c', charges: 10 }] } } },
  );
  setInUse(fighter.vitals, { key: 'tech-blade/0' }, 'drain', 6);
  expect(use()).toBe('Used Tech Blade I: drains 6 charges');
  expect(use()).toBe('Used Tech Blade I: drains 4 charges, 10 LP and 1 fatigue point');
  expect(fighter.vitals).toMatchObject({ lifeLost: 10, fatigueSpent: 1 });
});

test('hacking in a fight is at −80 without Hacking Protocol, and never on the d20', () => {
  const [minimal] = hacking.security;
  const bonuses = ({ fighter }, helpers, isFight) =>
    Object.values(testsOf(fighter, hackAttempt(rules, minimal, helpers, isFight))).map(({ bonus }) => bonus.total);
  const plain = inPlay({ id: 'combat-hacking' });
  const trained = inPlay({ id: 'combat-hacking' }, { levels: [{ training: [{ id: 'hacking-protocol' }] }] });
  expect([bonuses(plain, 0, true), bonuses(plain, 2, false), bonuses(trained, 0, true)]).toEqual([
    [9, 10],
    [13, 110],
    [9, 90],
  ]);
  // The bridge's own sanity check: skill 90 passes DC 15, 20 and 25 about 71, 51 and 11% of the time.
  const tests = [15, 20, 25].map((dc) => testsOf(plain.fighter, { skill: 'computerUse', dc }));
  expect(tests.map(({ own, bridged }) => [own.odds, Math.round(Number.parseFloat(bridged.odds))])).toEqual([
    ['75%', 71],
    ['50%', 51],
    ['25%', 11],
  ]);
});

test('a command lasts by its target and branch', () => {
  const { fighter, form } = inPlay({ id: 'combat-hacking', level: 4, branches: ['deep'] });
  const [crash] = hacking.commands;
  const { own, bridged } = testsOf(fighter, hackAttempt(rules, crash, 0, true));
  const result = (target, game, ...totals) => run(() => rollCommand(rules, form, crash, target, game), totals).result;
  expect(result('synthetic', own, 1, 3)).toMatchObject({ passed: true, starts: { rounds: 6 + 4 } });
  expect(result('simple', bridged, 0, 30).text).toBe(
    'Crash (simple system): 140 (+10, d100 100, open roll +30) against 80, passed. It lasts until the system is reset.',
  );
  expect(result('mech', bridged, 69)).toEqual({ passed: false, text: expect.stringContaining('79') });
  expect(run(() => rollSiphon(rules), [7]).result.credits).toBe(700);
});

test('jamming lasts a round a level and can be renewed; false signals call for a bluff', () => {
  const { fighter, form } = inPlay({ id: 'electronic-warfare', level: 2 });
  const [, , jam, signals] = warfare.actions;
  const { own } = testsOf(fighter, warfareAttempt(rules, jam, ['countermeasures', 'ai']));
  const { starts } = run(() => rollWarfare(fighter, form, jam, own), [10]).result;
  startRunning(fighter.vitals, { ...starts, rounds: 1 });
  const [running] = stateOf(fighter.vitals).running;
  renew(fighter.vitals, running);
  renew(fighter.vitals, running);
  expect([starts.rounds, running.rounds]).toEqual([2, 3]);
  expect(run(() => rollWarfare(fighter, form, signals, own), [10]).calls.at(-1).name).toBe('Bluff');
  expect(defenderFigures(rules, form).map(({ text }) => text)).toEqual(['−20', '−10']);
});

test.each([
  [{ level: 1 }, '6 HP (1d6), which is 30 LP'],
  [{ level: 3 }, '10 HP (1d10+4), which is 50 LP'],
  [{ level: 4, branches: ['master'] }, '15 HP (1d10+9), which is 75 LP'],
])('a repair expert with %j restores %s', (learnt, text) => {
  const { fighter, form } = inPlay({ id: 'repair-expert', ...learnt });
  const [mend] = repairTasks(form);
  const { own, bridged } = testsOf(fighter, repairAttempt(mend, true));
  expect(run(() => rollRepair(rules, form, mend, own), [6, 6]).result.text).toContain(text);
  expect(bridged.bonus.total).toBe(10);
});

test('a detonation needs an Overload of at least the same level', () => {
  const { held } = inPlay({ id: 'flux-point', level: 3 });
  expect([2, 3, 4].map((overload) => detonationOf(held, overload)?.count)).toEqual([undefined, 5, 6]);
});

test.each([
  ['rupture', [11], 'nothing comes through'],
  ['rupture', [10, 1, 9], 'A school of 14 tiny'],
  ['rupture', [1, 11, 7], 'They number 7'],
  ['rupture', [1, 20], 'dimensional horror'],
  ['singularity', [1], 'within 50 ft (15 m) saves (Fort DC 23, or resistance 180)'],
  ['singularity', [12], 'in its area'],
  ['singularity', [20, 3], 'in 3 h'],
])('%s on %j: %s', (table, totals, text) => {
  expect(run(() => rollMishap(rules, mishaps[table]), totals).result.text).toContain(text);
});

test('an impossible total waits to be corrected, and missing dice can be rolled', () => {
  const mishap = () => rollMishap(rules, mishaps.rupture);
  expect(run(mishap, [5, 21]).result).toBeUndefined();
  expect(run(mishap, [5, 21], seededDice(1)).result.text).toContain('d100 5, d20');
});
