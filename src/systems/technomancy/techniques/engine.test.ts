import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '#core/advice/edit.ts';
import { fixesFor } from '#core/advice/fixes/fixes.ts';
import { derive } from '#core/engine/derive.ts';
import { sum } from '#core/engine/values/stages.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { describedSheet, technomancer } from '#testing/techniques.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { ownTraining, purchasesWith, waresOf } from './costs.ts';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { heldBy } from './held.ts';
import { levelOffer, optionOffer } from './offers.ts';
import { findTechnique } from './stats.ts';

const sheetOf = (level, ...techniques) => describedSheet(technomancer(level, techniques));
const cardsOf = (sheet) => sheet.blocks.flatMap(({ items }) => items);
const messages = (sheet) => sheet.problems.filter(({ step }) => step === 'technomancy').map(({ message }) => message);
const held = (learnt) => heldBy(rules, { techniques: [learnt] })[0];
const FULL_BLADE = { id: 'tech-blade', level: 5, branches: ['piercing', 'severing', 'unstoppable'] };

function figures(sheet, name) {
  const card = cardsOf(sheet).find((one) => one.name === name);
  return Object.fromEntries(card.figures.map((one) => [one.label, `${one.own?.text} | ${one.text}`]));
}

test('worked example 6: level III techniques at character level 9', () => {
  const sheet = sheetOf(9, ...dataOf(rules).techniques.map(({ id }) => ({ id, level: 3 })));
  const expected = {
    Pulse: {
      Range: '120 ft | 36 m',
      'Replacement P-type': 'Purchase DC 18 | 1,200 CR',
      'To craft a P-type': 'DC 18 | 140',
      Training: '12 ranks | 60 TP',
      'From character level': '9 | 5',
    },
    'Flux Point': { Range: '170 ft | 51 m' },
    'Electronic Warfare': { Range: '400 ft | 120 m', Radius: '90 ft | 27 m' },
    Rupture: { Damage: '7d6 | 130', Range: '60 ft | 18 m', Save: 'Reflex DC 17 | Defence 120' },
    Sabotage: { Duration: '4 rounds | 4 rounds', 'To avoid the penalty': 'Reflex DC 17 | Defence 120' },
    Jolt: { Damage: '2d6 | 40', 'To halve it': 'Reflex DC 14 | Defence 120' },
    'Singularity Drone': { 'To escape': 'Reflex DC 18 | Defence 140' },
    'Tech Blade': { Damage: '1d8+4 | 50', 'Replacement P-type': 'Purchase DC 24 | 6,500 CR' },
  };
  for (const [name, rows] of Object.entries(expected)) expect(figures(sheet, name)).toMatchObject(rows);
  // d20 Modern refuses character level 8, where a blade's ranks stop at 11. The bridge replaces that cap.
  const younger = sheetOf(8, { id: 'tech-blade', level: 3 });
  expect(figures(younger, 'Tech Blade').Attack).toBe('+11 from ranks | Your Attack');
  expect(messages(younger)).toEqual([]);
});

test('a full blade is 28 ranks or 130 TP, and a new blade for each later level', () => {
  const { budgets } = sheetOf(9, FULL_BLADE);
  expect(ownTraining(rules, held(FULL_BLADE))).toEqual({ ranks: 28, fromLevel: 17 });
  expect(ownTraining(rules, held({ ...FULL_BLADE, branches: ['piercing'] })).ranks).toBe(20);
  expect(ownTraining(rules, held({ id: 'tech-blade', level: 2, feats: ['two-blades'] })).ranks).toBe(10);
  expect([budgets['tech-points'].spent, budgets.credits.spent]).toEqual([130, 3500 + 6500 + 12_000 + 20_000]);
});

test.each([
  [4, { id: 'pulse', level: 3 }, ['Pulse III needs character level 5; you are level 4.']],
  [7, { id: 'pulse', level: 4 }, ['Choose a branch of Pulse. The first is included.']],
  [7, { id: 'pulse', level: 3, branches: ['area'] }, ['Area (Pulse) needs Pulse IV; you have III.']],
  [7, { id: 'jolt', level: 99 }, ['Jolt has levels I to IV, not 99. It counts as IV.']],
  [3, { id: 'tech-blade', feats: ['channel'] }, ['Channel (Tech Blade) needs Tech Blade III; you have I.']],
  [7, { id: 'tech-blade', level: 4, branches: ['severing'] }, ['Severing (Tech Blade) needs the Piercing branch.']],
  [
    7,
    { id: 'combat-hacking', level: 4, branches: ['multiple'] },
    [expect.stringMatching(/needs Computers 150 \(15 ranks\)/)],
  ],
  [
    3,
    { id: 'sabotage' },
    ['Pulse', 'Combat Hacking'].map((name) => `Sabotage I needs ${name} II; you have not learnt it.`),
  ],
  [1, { id: 'warp' }, ['“Warp” is not a technique in these rules. It is kept, and does nothing.']],
])('at level %i, %j is reported, and each error has a fix', (level, learnt, expected) => {
  const character = technomancer(level, [learnt]);
  const sheet = derive(rules, character);
  expect(messages(sheet)).toEqual(expected);
  const problem = sheet.problems.find(({ step, severity }) => step === 'technomancy' && severity === 'error');
  const fixed = problem && edited(character, fixesFor(rules, character, problem)[0].recipe);
  expect(fixed && messages(derive(rules, fixed))).not.toEqual(expected);
});

test('an offer gives every lock with its numbers, and costs what is then charged', () => {
  const character = technomancer(1, [{ id: 'flux-point' }]);
  const sheet = derive(rules, character);
  const shopper = technomancerOf({ rules, sheet });
  const [flux] = heldBy(rules, shopper.choices);
  expect(levelOffer(shopper, flux.technique, flux, 4).locks.map(({ message }) => message)).toEqual([
    'Level IV needs character level 7; you are level 1.',
    `It costs 90 TP more; you have ${sheet.budgets['tech-points'].left} left.`,
  ]);
  const bore = optionOffer(shopper, flux, 'mutations', flux.technique.mutations[0]);
  expect(sheetOf(1, bore.learnt).budgets['tech-points'].spent).toBe(10 + bore.techPoints);
});

test('supplies keep the price of the level at which they were bought', () => {
  const [, bought] = waresOf(findTechnique(rules, 'rupture'));
  const rupture = { id: 'rupture', level: 3, purchases: [{ id: 'ammunition', level: 1, quantity: 2 }] };
  const purchases = [
    ...purchasesWith(held(rupture), bought, 3),
    { id: 'built-ammunition', level: 3 },
    { id: 'p-type' },
  ];
  expect(sheetOf(5, { ...rupture, purchases }).budgets.credits.charges.map(({ amount }) => amount)).toEqual([
    4000, 6500, 650, 20_000,
  ]);
  expect(purchasesWith(held({ ...rupture, purchases }), bought, 1)[0]).toEqual({
    id: 'ammunition',
    level: 1,
    quantity: 1,
  });
});

test('attack techniques become weapons, one for each form and two for a unique blade', () => {
  const sheet = sheetOf(
    9,
    { id: 'hyper-shot', level: 2 },
    { id: 'pulse', level: 4, branches: ['area'] },
    { ...FULL_BLADE, uniques: ['khurii', 'gunblade'], learntWith: 'khurii' },
  );
  const weapons = sheet.weapons.filter(({ id }) => id.startsWith('technomancy.'));
  const attack = sheet.values.attack.total;
  expect(
    weapons
      .slice(1)
      .map((one) => [one.name, one.attack.total - attack, one.damage.total, one.range?.total, one.penetration.total]),
  ).toEqual([
    ['Pulse, Area', 0, 95, 36, 0],
    ['Pulse III', 0, 95, 36, 0],
    ['Tech Blade V', 0, 70, undefined, 2],
    ['K’hu’rii', 0, 70, undefined, 2],
    ['K’hu’rii, thrown', 0, 70, 9, 2],
    ['Gunblade', -10, 70, undefined, 2],
    ['Gunblade, bolt', -10, 50, 9, 0],
  ]);
  expect(weapons[0]).toMatchObject({ className: 'Pistol', damage: { total: 50 }, clip: { total: 10 } });
  expect(weapons[0].bands.map(({ upTo }) => upTo)).toEqual([6, 12, 18, 24, undefined]);
  expect(weapons[0].notes[0]).toBe('d20 Modern: 2d6+2; range increment 20 ft; critical 20, ×2');
  expect(sheet.trusted.map(({ text }) => text)).toContain('Gunblade: a unique weapon, granted by the GM');
});

test('whatever a file holds, the figures are numbers and add up', () => {
  const { techniques } = dataOf(rules);
  const options = techniques.flatMap((one) => [one.branches, one.mutations, one.feats, one.uniques].flat());
  const ids = fc.array(fc.constantFrom('constructor', ...options.flatMap((one) => one?.id ?? [])), {
    maxLength: 40,
    size: 'max',
  });
  const number = fc.oneof(fc.integer({ min: 0, max: 6 }), fc.integer({ min: -1e6, max: 1e6 }));
  const purchase = fc.record({ id: fc.constantFrom('p-type', 'ammunition', 'x'), level: number, quantity: number });
  const id = fc.constantFrom(...techniques.map((one) => one.id));
  const learnt = fc.record({
    id,
    level: number,
    branches: ids,
    mutations: ids,
    feats: ids,
    uniques: ids,
    purchases: fc.array(purchase),
  });
  const property = fc.property(fc.array(learnt), (all) => {
    const sheet = sheetOf(1, ...all);
    expect(JSON.stringify([cardsOf(sheet), sheet.weapons, messages(sheet)])).not.toMatch(/NaN|undefined|null|\{\w+\}/);
    for (const { lines, total } of sheet.weapons.flatMap(({ attack, damage }) => [attack, damage]))
      expect(sum(lines)).toBe(total);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
