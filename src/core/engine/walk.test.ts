import { expect, test } from 'vitest';
import { errorsOf, faultsWith, pick, picks, sheetWith, times, todosOf, totalWith } from '#testing/examples.ts';

test('R1: a requirement sees only what came before the pick', () => {
  const heritage = picks('the-call-of-duty', 'in-blackest-night');
  expect(faultsWith({ levels: [{ heritage }] })).toEqual([]);
  expect(faultsWith({ levels: [{ heritage: heritage.toReversed() }] })).toEqual(['prerequisite in-blackest-night']);
});

test('R1: a pick never qualifies itself, and a later drop does not revoke it', () => {
  const genetics = [pick('increased-physical-ability', { characteristic: 'constitution', skill: 'composure' })];
  expect(faultsWith({ scores: { constitution: 2 }, levels: [{ genetics }] })).toEqual([
    'adaptation-limit increased-physical-ability',
  ]);
  const drop = { adjustments: [{ target: 'constitution', amount: -4 }] };
  expect(faultsWith({ levels: [{ genetics: picks('increased-speed') }, drop] })).toEqual([]);
});

test('R1: a fault is reported once, at its first level, and unspent points carry over', () => {
  const { problems } = sheetWith({ levels: [{}, { abilities: { attack: 110 } }, {}] });
  expect(problems.filter(({ code }) => code === 'quarter-max')).toMatchObject([{ level: 2, step: 'abilities' }]);
  expect(errorsOf(sheetWith({ levels: [{}, { heritage: picks('child-of-karras') }] }))).toEqual([]);
});

test('R2: a broken pick still costs and applies', () => {
  const sheet = sheetWith({ scores: { constitution: 1 }, levels: [{ genetics: picks('increased-speed') }] });
  expect(errorsOf(sheet)).toEqual(['adaptation-limit increased-speed', 'overspent gene-points']);
  expect(sheet.values.initiative.total).toBe(40);
});

test('R3: a bonus by the level counts from its own level, and never level 0', () => {
  expect(totalWith('life-points', { disadvantages: picks('rookie') })).toBe(70);
  expect(totalWith('life-points', { disadvantages: picks('rookie'), levels: [{}, {}] })).toBe(80);
  expect(totalWith('cultures', { levels: [{}, { training: picks('glaade-celebrant') }, {}] })).toBe(-30 + 20);
});

test('R43: an adjustment is halved above 10, and on DP it moves both limits', () => {
  const adjust = (target, amount) => [{ adjustments: [{ target, amount }] }];
  expect(totalWith('strength', { scores: { strength: 9 }, levels: adjust('strength', 4) })).toBe(11);
  const [{ development }] = sheetWith({ levels: adjust('development-points', 50) }).levels;
  expect(development).toMatchObject({ quarterMaximum: 162, secondaryMinimum: 163 });
  expect(faultsWith({ levels: adjust('level', 1) })).toEqual(['unknown-id level']);
});

test('R44: what only the GM can vouch for is listed, and breaks no rule', () => {
  const sheet = sheetWith({
    createdAtLevel: 2,
    advantages: picks('spliced'),
    disadvantages: picks('rookie'),
    levels: [
      { splices: picks('feline'), training: picks('combat-martial-arts', 'gfc-contender') },
      { adjustments: [{ target: 'initiative', amount: -10, reason: 'Nerve damage' }] },
      { heritageSwap: 'gene-point', genetics: picks('alacrity') },
    ],
    scores: { constitution: 6 },
    ledger: [{ credits: 1500, note: 'Salvage' }],
    gear: [{ id: 'smg', paid: 0 }],
    technology: [{ id: 'hidden-compartment', source: 'crafted' }],
  });
  expect(errorsOf(sheet)).toEqual([]);
  expect(sheet.trusted.map(({ text }) => text)).toEqual([
    'GFC Contender: Qualified for the Galactic Fighting Championship',
    'Adjustment: −10 Initiative (Nerve damage)',
    'A swapped gene point: the enhancement must suit the splice',
    'Salvage: +1,500 CR',
    'SMG: paid 0 CR',
    'Hidden Compartment: crafted',
    'Rookie, on a character created at level 2',
  ]);
});

test('a draft counts a missing characteristic as 5, and without a class points cost nothing', () => {
  const sheet = sheetWith({
    race: undefined,
    class: undefined,
    characteristics: {},
    levels: [{ abilities: { attack: 50 } }],
  });
  expect(todosOf(sheet)).toEqual(
    expect.arrayContaining(['missing-choice race', 'missing-choice class', 'missing-choice characteristics']),
  );
  expect(sheet.values.attack.total).toBe(50);
  expect(sheet.budgets['development-points'].spent).toBe(0);
});

test('level 50 is the highest', () => {
  expect(faultsWith({ levels: times(51, {}) })).toEqual(['not-allowed level']);
  expect(faultsWith({ levels: times(51, {}), disadvantages: picks('rookie') })).toEqual([]);
});
