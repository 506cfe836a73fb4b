import { expect, test } from 'vitest';
import { faultsWith, graded, hintsOf, pick, picks, sheetWith, times, todosOf, totalWith } from '#testing/examples.ts';

const dpWith = (choices) => sheetWith(choices).budgets['development-points'];
const rookie = picks('rookie');

test('R9: level 0 has 400 DP, and level n has 500 + 100n', () => {
  expect(dpWith({ disadvantages: rookie }).total).toBe(400);
  expect(dpWith({}).total).toBe(600);
  expect(dpWith({ levels: times(50, {}) }).total).toBe(5500);
});

test('R9, R54: experience says when the next level is due, 75 later for a Rookie', () => {
  expect(sheetWith({ ledger: [{ experience: 900 }] })).toMatchObject({ level: 1, nextLevelAt: 100 });
  expect(sheetWith({ levels: times(15, {}) }).nextLevelAt).toBe(3675 + 450);
  expect(sheetWith({ disadvantages: rookie }).nextLevelAt).toBe(75);
  expect(sheetWith({ disadvantages: rookie, levels: [{}, {}] }).nextLevelAt).toBe(175);
});

test('R10: a potential is priced by the point, and an unsplit resistance bonus is for both', () => {
  const { budgets } = sheetWith({ class: pick('cyborg'), levels: [{ abilities: { 'cybernetic-potential': 2 } }] });
  expect([budgets['development-points'].spent, budgets['cyber-points'].total]).toEqual([50, 2]);
  const { values } = sheetWith({ class: pick('elite-trooper') });
  expect([values['physical-resistance'].total, values['mental-resistance'].total]).toEqual([30, 30]);
});

test('R11: at level 1 no ability takes more than 150 DP, but training may', () => {
  expect(faultsWith({ levels: [{ abilities: { attack: 75 } }] })).toEqual([]);
  expect(faultsWith({ levels: [{ abilities: { attack: 76 } }] })).toEqual(['quarter-max attack']);
  expect(
    faultsWith({ levels: [{ training: picks('longshot', 'bodyguard', 'assault-training', 'lightning-reflexes') }] }),
  ).toEqual([]);
});

test('R12: a shortfall is a to-do within three quarters, and an error beyond', () => {
  const full = { attack: 75, defence: 75, 'wear-armour': 75 };
  const shortfalls = (levels) =>
    sheetWith({ levels })
      .problems.filter(({ code }) => code === 'secondary-minimum')
      .map(({ severity, level }) => [severity, level]);
  expect(shortfalls([{ abilities: { ...full, notice: 75 } }])).toEqual([]);
  expect(shortfalls([{ abilities: full }, {}])).toEqual([['todo', 1]]);
  expect(shortfalls([{ abilities: full, training: picks('bodyguard') }, {}])).toEqual([['error', 1]]);
  expect(shortfalls([{ abilities: full }, { training: picks('longshot', 'double-tap') }])).toEqual([
    ['todo', 1],
    ['error', 2],
  ]);
});

test('R13: Aptitudes stop at 1 before Darkener doubles, and earlier points keep their price', () => {
  const advantages = [pick('aptitude-in-a-subject', { skill: 'climb' }, 2)];
  const levels = [{ abilities: { climb: 10 } }, { splices: picks('darkener'), abilities: { climb: 10 } }];
  expect(dpWith({ advantages, levels }).charges.map(({ amount }) => amount)).toEqual([10, 20]);
  expect(dpWith({ levels: [{ heritage: picks('legacy-of-dread'), abilities: { intimidate: 10 } }] }).spent).toBe(10);
});

test('R14: an Operative’s fields cost 1 and gain 10 a level, for as long as the class lasts', () => {
  const operative = pick('operative', { fields: ['social', 'vigour'] });
  const abilities = { style: 10 };
  const sheet = sheetWith({ class: operative, levels: [{ abilities }, {}, { class: pick('scum'), abilities }] });
  expect(sheet.budgets['development-points'].charges.map(({ amount }) => amount)).toEqual([10, 20, 20]);
  expect(sheet.values.style.total).toBe(20 + 20);
  expect(todosOf(sheetWith({ class: pick('operative', { fields: ['social', 'social'] }) }))).toContain(
    'missing-choice operative',
  );
});

test('R15: an Android takes no genetics, and alone takes programs', () => {
  const levels = [{ abilities: { 'genetic-potential': 1 }, training: picks('sensor-package') }];
  expect(faultsWith({ class: pick('android'), levels })).toEqual(['not-allowed genetic-potential']);
  expect(dpWith({ class: pick('android'), levels }).spent).toBe(30);
  expect(faultsWith({ levels })).toEqual(['not-allowed sensor-package']);
});

test.each([
  ['scum', 'scientist', 20],
  ['cyborg', 'elite-trooper', 40],
  ['cyborg', 'supersoldier', 40],
  ['scum', 'evolutionary', 60],
])('R16: changing from %s to %s costs %i DP', (from, to, cost) => {
  expect(dpWith({ class: pick(from), levels: [{}, { class: pick(to) }] }).spent).toBe(cost);
});

test('R16: nobody becomes an Android, and Weapons Training fills only the levels without a bonus', () => {
  expect(faultsWith({ levels: [{}, { class: pick('android') }] })).toEqual(['not-allowed android']);
  expect(
    totalWith('attack', { advantages: picks('weapons-training'), levels: [{}, { class: pick('scientist') }, {}] }),
  ).toBe(15);
});

test('R59: a change to the same class is paid for, and draws a hint', () => {
  const sheet = sheetWith({ levels: [{}, { class: pick('scum') }] });
  expect(sheet.budgets['development-points'].spent).toBe(20);
  expect(sheet.values['life-points'].total).toBe(90);
  expect(hintsOf(sheet)).toContain('no-effect scum');
});

test('R18: the natural bonus follows Intelligence, and is required only while it is worth something', () => {
  const first = { naturalBonus: ['swim', 'art'] };
  expect(todosOf(sheetWith({}))).not.toContain('missing-choice natural-bonus');
  const sheet = sheetWith({ levels: [first, { adjustments: [{ target: 'intelligence', amount: 3 }] }] });
  expect(sheet.values.swim.total).toBe(-30 + 10);
  expect(sheet.problems.filter(({ subject }) => subject === 'natural-bonus')).toMatchObject([{ level: 2 }]);
  expect(faultsWith({ levels: [{ naturalBonus: ['swim', 'swim'] }] })).toEqual(['too-many natural-bonus']);
});

test('R19: a splice’s racial skill adds to a human’s or an alien’s', () => {
  const splices = picks('feline');
  expect(totalWith('notice', { levels: [{ splices, racialBonus: ['notice'] }] })).toBe(-30 + 5 + 20);
  expect(totalWith('notice', { race: pick('lupa'), levels: [{ splices }] })).toBe(-30 + 5 + 20);
});

test('R25: a heritage point swaps for 50 TP, or with an earlier splice for a gene point', () => {
  const { budgets } = sheetWith({ levels: [{}, { heritageSwap: 'tech-points' }] });
  expect([budgets['heritage-points'].total, budgets['tech-points'].total]).toEqual([1, 100]);
  const [advantages, splices] = [picks('spliced'), picks('feline')];
  expect(faultsWith({ advantages, levels: [{}, { splices, heritageSwap: 'gene-point' }] })).toEqual([
    'not-allowed gene-point',
  ]);
  expect(todosOf(sheetWith({ advantages, levels: [{ splices }, { heritageSwap: 'gene-point' }] }))).toContain(
    'missing-choice heritage-swap',
  );
});

test('R25: Survival of the Fittest goes by natural values just before it', () => {
  const levels = [{ cybernetics: [graded('mechanical-arm', 3)] }, { heritage: picks('survival-of-the-fittest') }];
  const { values } = sheetWith({ race: pick('lide'), scores: { intelligence: 9 }, levels });
  expect([values.intelligence.natural, values.strength.natural]).toEqual([10, 6]);
});

test('R55: nobody is owed bonuses at level 0, an alien’s choice, or Adrift’s point', () => {
  expect(faultsWith({ disadvantages: rookie, levels: [{ naturalBonus: ['art'] }] })).toEqual([
    'too-many natural-bonus',
  ]);
  expect(faultsWith({ race: pick('lide'), levels: [{ racialBonus: ['art'] }] })).toEqual(['too-many racial-bonus']);
  expect(
    faultsWith({ disadvantages: picks('rookie', 'adrift'), levels: [{}, { heritageSwap: 'tech-points' }] }),
  ).toEqual(['not-allowed tech-points']);
});
