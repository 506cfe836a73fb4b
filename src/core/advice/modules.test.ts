import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { errorsOf, example, times } from '#testing/examples.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { compareVersions, differenceText } from './compare.ts';
import { edited } from './edit.ts';
import { fixesFor } from './fixes/fixes.ts';

/** Of level 7, with exactly these tech points and credits. */
function technomancer(choices, { techPoints = 500, credits = 100_000 } = {}) {
  const { budgets } = derive(rules, example({ levels: times(7, {}) }));
  const adjustments = [{ target: 'tech-points', amount: techPoints - budgets['tech-points'].total }];
  return example({
    levels: [...times(6, {}), { adjustments }],
    ledger: [{ credits: credits - budgets.credits.total, note: 'Savings' }],
    modules: { technomancy: { on: true, ...choices } },
  });
}

/** The labels of the first error's fixes, each of which must leave no error. */
function fixes(character) {
  const problem = derive(rules, character).problems.find(isError);
  return fixesFor(rules, character, problem).map(({ label, recipe }) => {
    expect(errorsOf(derive(rules, edited(character, recipe))), label).toEqual([]);
    return label;
  });
}

const techniques = [{ id: 'drones', level: 3 }];
const gnat = { id: 'drone-3', key: 'x1', name: 'Gnat' };
const sensor = { id: 'sensor', name: 'Sonar', purchaseDc: 15 };

describe('fixes for what a module charged', () => {
  const pulse = { id: 'pulse', level: 4, branches: ['heavy', 'area'] };

  test.each([
    ['Remove Gnat', { techniques, drones: [gnat] }, { techPoints: 70 }],
    ['Remove Sonar on Gnat', { techniques, drones: [{ ...gnat, upgrades: [sensor] }] }, { credits: 4000 }],
    ['Remove Drone shop', { techniques, drones: [{ ...gnat, shop: 'own' }] }, { credits: 4000 }],
    ['Lower Drones III to Drones II', { techniques }, { techPoints: 40 }],
    ['Remove Area from Pulse IV', { techniques: [pulse] }, { techPoints: 100 }],
    ['Lower Pulse IV to Pulse III', { techniques: [pulse] }, { techPoints: 60 }],
  ])('%s', (label, choices, funds) => {
    expect(fixes(technomancer(choices, funds))).toContain(label);
  });

  test('a count is lowered no further than it must be', () => {
    const purchases = [{ id: 'ammunition', quantity: 40 }];
    const character = technomancer({ techniques: [{ id: 'hyper-shot', purchases }] }, { credits: 3700 });
    expect(fixes(character).join()).toMatch(/Lower the quantity of Hyper Shot, .* to 7\b/);
  });
});

test.each([
  ['Remove Wild Weasel', { id: 'wild-weasel' }],
  ['Remove AI from Gnat', { ...gnat, mind: 'ai' }],
  ['Remove Sonar on Gnat', { ...gnat, upgrades: times(4, sensor) }],
  ['Remove the purchase DC from Sonar on Gnat', { ...gnat, upgrades: [{ ...sensor, purchaseDc: -1 }] }],
  ['Remove Lost drone', { id: 'lost-drone' }],
])('an error in a module is mended by “%s”', (label, drone) => {
  expect(fixes(technomancer({ techniques, drones: [drone] }))).toEqual([label]);
});

test('a technique too high for its character is lowered, and loses the branches that go with its level', () => {
  const fluxPoint = { id: 'flux-point', level: 4, branches: ['area', 'improved'] };
  const character = { ...technomancer({ techniques: [fluxPoint] }), levels: times(5, {}) };
  expect(fixes(character)).toEqual(['Lower Flux Point IV to Flux Point III', 'Remove Flux Point IV']);
});

describe('the GM’s comparison of a module', () => {
  const approved = technomancer({
    techniques,
    drones: [
      { ...gnat, upgrades: [sensor] },
      { id: 'drone-3', key: 'x2' },
    ],
  });
  function compared(recipe) {
    const later = produce(approved, (draft) => void recipe(draft.modules.technomancy));
    const { rewrites, others } = compareVersions(rules, approved, later, 1);
    return { rewrites: rewrites.map(differenceText), others: others.map(differenceText) };
  }
  const mount = { id: 'weapon-mount', damage: '2d6-1', autoloader: true };

  test.each([
    ['Techniques, Drones, Level: 3 → 4', (own) => (own.techniques[0].level = 4)],
    ['Drones: added Drone IV (Mind: AI)', (own) => own.drones.push({ id: 'drone-4', key: 'x3', mind: 'ai' })],
    ['Drones, Gnat, Wrecked: No → Yes', (own) => (own.drones[0].wrecked = true)],
    ['Drones, Midge, Name: Gnat → Midge', (own) => (own.drones[0].name = 'Midge')],
    [
      'Drones, Gnat, Upgrades: added Weapon mount (Damage: 2d6-1; Autoloader)',
      (own) => own.drones[0].upgrades.push(mount),
    ],
  ])('play brings: %s', (text, recipe) => {
    expect(compared(recipe)).toEqual({ rewrites: [], others: [`Technomancy, ${text}`] });
  });

  test.each([
    ['Techniques, Drones, Level: 3 → 2', (own) => (own.techniques[0].level = 2)],
    ['Drones, Gnat, Upgrades, Sonar, Purchase DC: 15 → 2', (own) => (own.drones[0].upgrades[0].purchaseDc = 2)],
    [
      'Drones: removed Gnat (Drone III; Upgrades: Sonar (Sensor or scanner; Purchase DC: 15))',
      (own) => own.drones.shift(),
    ],
    ['Switched on: Yes → No', (own) => delete own.on],
  ])('a refund is set apart: %s', (text, recipe) => {
    expect(compared(recipe)).toEqual({ rewrites: [`Technomancy, ${text}`], others: [] });
  });

  test('so is an addition that makes an invention cheaper, and not one that costs more', () => {
    const inventor = JSON.parse(readFileSync('src/documents/samples/v1-modules.json', 'utf8'));
    const rewritesWith = (more) => {
      const later = produce(inventor, (draft) => void Object.assign(draft.modules.technomancy.devices[0], more));
      return compareVersions(rules, inventor, later, 1).rewrites.length;
    };
    expect([rewritesWith({ externalPower: true }), rewritesWith({ copies: 9 })]).toEqual([1, 0]);
  });
});
