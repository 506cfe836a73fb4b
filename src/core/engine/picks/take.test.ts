import { expect, test } from 'vitest';
import {
  errorsOf,
  faultsWith,
  graded,
  pick,
  picks,
  sheetWith,
  times,
  totalWith,
  weaponWith,
} from '#testing/examples.ts';

const rifle = pick('weapon-class', { class: 'rifle' });
const raised = (target, amount) => [{ target, amount }];

test('R21: humans have 3 CP and aliens 2, with at most three disadvantages', () => {
  const pointsWith = (choices) => sheetWith(choices).budgets['creation-points'].total;
  expect([pointsWith({}), pointsWith({ race: pick('lupa') })]).toEqual([3, 2]);
  expect(pointsWith({ disadvantages: [graded('slow-reaction', 2)] })).toBe(5);
  expect(faultsWith({ disadvantages: picks('adrift', 'bad-luck', 'exhausted', 'unfortunate') })).toEqual([
    'too-many disadvantages',
  ]);
});

test('R21: a Natural Learner repeats only for another skill', () => {
  const learner = (...skills) => ({ advantages: skills.map((skill) => pick('natural-learner', { skill })) });
  expect(faultsWith(learner('art', 'swim'))).toEqual([]);
  expect(faultsWith(learner('art', 'art'))).toEqual(['too-many natural-learner']);
});

test('R22: each Spliced costs 2 CP', () => {
  expect(sheetWith({ advantages: picks('spliced', 'spliced') }).budgets['creation-points'].spent).toBe(4);
});

test('R24: Reduced Attribute and Unattractive go by the generated values', () => {
  const disadvantages = [pick('reduced-attribute', { characteristic: 'strength' }), pick('unattractive')];
  expect(faultsWith({ disadvantages, appearance: 7 })).toEqual([]);
  expect(faultsWith({ disadvantages, race: pick('tuerii'), scores: { strength: 4 }, appearance: 6 })).toEqual([
    'prerequisite reduced-attribute',
    'prerequisite unattractive',
  ]);
});

test('R26: a limit is natural Constitution, the class’s share and Transcend Limits', () => {
  const { values } = sheetWith({
    class: pick('cyborg'),
    advantages: [graded('transcend-limits', 3)],
    levels: [{}, {}],
  });
  expect([values['genetic-limit'].total, values['cybernetic-limit'].total]).toEqual([5 + 2 + 6, 5 + 4 + 6]);
  expect(faultsWith({ levels: [{ genetics: picks('increased-speed', 'alacrity') }] })).toEqual([]);
});

test('R27: each splice needs its own permit, and their requirements add up', () => {
  const levels = [{ splices: picks('feline', 'rodent') }];
  expect(faultsWith({ advantages: picks('spliced'), levels })).toEqual([
    'prerequisite rodent',
    'adaptation-limit rodent',
  ]);
  expect(
    faultsWith({ advantages: picks('spliced', 'spliced'), scores: { constitution: 10 }, levels: [{}, ...levels] }),
  ).toEqual([]);
  expect(totalWith('adaptation', { levels: [{ splices: picks('ravager') }] })).toBe(-5);
});

test('R28: "7 plus 4 per grade" is 11, then 15', () => {
  const { problems } = sheetWith({ levels: [{ genetics: times(2, pick('natural-poison')) }] });
  expect(problems.filter(({ code }) => code === 'adaptation-limit').map(({ message }) => message)).toEqual([
    'Natural Poison needs a genetic limit of 11; yours is 6.',
    'Natural Poison, purchase 2, needs a genetic limit of 15; yours is 6.',
  ]);
});

test('R28: Increased Physical Ability counts all its grades, and its skill must go with the characteristic', () => {
  const gene = (characteristic, skill) => pick('increased-physical-ability', { characteristic, skill });
  expect(faultsWith({ levels: [{ genetics: [gene('agility', 'swim'), gene('strength', 'jump')] }] })).toEqual([
    'adaptation-limit increased-physical-ability',
  ]);
  expect(faultsWith({ levels: [{ genetics: [gene('agility', 'jump')] }] })).toEqual([
    'not-allowed increased-physical-ability',
  ]);
  expect(faultsWith({ levels: [{ genetics: [gene('constitution', 'feats-of-strength')] }] })).toEqual([]);
});

test('R29: an upgrade costs the difference, and each side is paid for', () => {
  const cybernetics = [
    graded('mechanical-arm', 2),
    graded('mechanical-arm', 4),
    pick('mechanical-arm', { side: 'right' }),
  ];
  const sheet = sheetWith({ levels: [{ cybernetics }] });
  expect(sheet.budgets['cyber-points'].charges.map(({ amount }) => amount)).toEqual([2, 3, 1]);
  expect(sheet.values.strength.total).toBe(12);
});

test('R29: grade 0 is a free host, and credits are waived only on the first level', () => {
  const wetware = (grade) => pick('wetware', { host: 'mechanical-hand' }, grade);
  const sheet = sheetWith({
    levels: [{ cybernetics: [graded('mechanical-arm', 0), wetware(2)] }, { cybernetics: [wetware(3)] }],
  });
  expect(errorsOf(sheet)).toEqual([]);
  expect(sheet.budgets.credits.spent).toBe(9000 - 4000);
  expect(sheet.weapons).toHaveLength(1);
});

// The book's tables, pp. 80-83: the lowest grade's integrity, and what each grade gives this character.
test.each([
  ['mechanical-arm', 7, 'strength', [9, 10, 11, 12, 13, 14, 15]],
  ['mechanical-hand', 8, 'dexterity', [9, 10, 11, 12, 13, 14, 15]],
  ['retinal-prosthesis', 8, 'perception', [9, 10, 11, 12, 13, 14, 15]],
  ['mechanical-legs', 7, 'movement', [9, 10, 11, 12, 13, 14, 15]],
  ['protein-therapy', 9, 'regeneration', [4, 6, 8, 10, 12, 14, 16]],
  ['metallic-skeletal-implant', 9, 'life-points', [100, 120, 140, 160, 180, 230, 280]],
])('R29: every grade of %s has the book’s figures', (id, integrity, value, totals) => {
  for (const [index, cost] of [1, 2, 3, 5, 7, 9, 11].entries()) {
    const atLimit = (limit) => ({
      levels: [{ adjustments: raised('integrity', limit - 6), cybernetics: [graded(id, index + 1)] }],
    });
    const needed = integrity + 2 * index;
    expect(faultsWith(atLimit(needed))).toEqual([]);
    expect(faultsWith(atLimit(needed - 1))).toEqual([`integrity-limit ${id}`]);
    expect(totalWith(value, atLimit(needed))).toBe(totals[index]);
    expect(sheetWith(atLimit(needed)).budgets['cyber-points'].spent).toBe(cost);
  }
});

test('R30: each piece of grade 1 or more costs 5 of every Social skill, and fittings nothing', () => {
  const cybernetics = [
    ...picks('mechanical-legs', 'ascension-leg-upgrade', 'mechanical-arm'),
    graded('retinal-prosthesis', 0),
    pick('wetware', { host: 'mechanical-legs' }),
  ];
  expect(totalWith('style', { levels: [{ cybernetics }] })).toBe(-30 - 10);
});

test('R31: the n-th purchase of a class needs n − 1 masteries', () => {
  const atAttack = (attack) => ({ levels: [{ adjustments: raised('attack', attack - 5), training: times(3, rifle) }] });
  expect(faultsWith(atAttack(199))).toEqual(['prerequisite weapon-class']);
  expect(faultsWith(atAttack(200))).toEqual([]);
  expect(weaponWith(pick('hunting-rifle'), atAttack(200))).toMatchObject({
    attack: { total: 220 },
    critical: { total: 20 },
    extraAttack: { total: -20 },
  });
});

test('R31: a Defensive Specialization counts towards the next', () => {
  const atDefence = (defence) => ({
    levels: [{ adjustments: raised('defence', defence), training: times(2, pick('defensive-specialization')) }],
  });
  expect(faultsWith(atDefence(190))).toEqual([]);
  expect(faultsWith(atDefence(189))).toEqual(['prerequisite defensive-specialization']);
});

test('R32: a package’s class is a first purchase, an owned module gains nothing, and an Elite Trooper pays half', () => {
  expect(faultsWith({ levels: [{ training: [pick('caius-headhunter'), rifle] }] })).toEqual([
    'prerequisite weapon-class',
  ]);
  const sheet = sheetWith({
    class: pick('elite-trooper'),
    levels: [{ training: picks('coolness-under-fire', 'karran-errant') }],
  });
  expect(sheet.values.composure.total).toBe(-30 + 10 + 40);
  expect(sheet.budgets['development-points'].spent).toBe(20 + 40);
  expect(faultsWith({ levels: [{ training: picks('caius-headhunter', 'karran-errant') }] })).toEqual([
    'too-many training-packages',
  ]);
});

test('R33: the Assassin Package’s two specializations do not count towards later ones', () => {
  const training = [pick('assassin-package', { class: 'rifle' }), rifle];
  const choices = { class: pick('android'), levels: [{ adjustments: raised('attack', 100), training }] };
  expect(faultsWith(choices)).toEqual([]);
  expect(weaponWith(pick('hunting-rifle'), choices).attack.total).toBe(130);
});
