import { expect, test } from 'vitest';
import { faultsWith, graded, hintsOf, pick, picks, sheetWith, times, totalWith } from '#testing/examples.ts';

const stronger = (count) => times(count, pick('enhanced-ability', { characteristic: 'strength' }));

test('R4: a quoted modifier follows the current value, and is never below 0', () => {
  const levels = [{ heritage: picks('machine-lord') }];
  const later = { adjustments: [{ target: 'power', amount: 3 }] };
  expect(totalWith('computers', { scores: { power: 2 }, levels })).toBe(-30);
  expect(totalWith('computers', { levels: [...levels, later] })).toBe(-30 + 10);
});

test('R4: a bare name means the score', () => {
  expect(totalWith('initiative', { race: pick('glaade'), scores: { perception: 7 } })).toBe(30 + 8);
});

test('R5: a situational bonus is beside the number, never in it', () => {
  const sheet = sheetWith({ scores: { power: 8 }, levels: [{ heritage: picks('kill-streak') }] });
  expect(sheet.values.attack).toMatchObject({ total: 5, situational: [{ source: 'Kill Streak', amount: 10 }] });
  expect(sheet.weapons[0].initiative.situational).toMatchObject([{ amount: 10 }]);
  expect(sheet.situational).toMatchObject([{ source: 'Kill Streak', to: 'Attack and Initiative' }]);
});

test('R5: a tool helps only in hand, and by its quality', () => {
  const { medicine } = sheetWith({ gear: [{ id: 'med-pack', quality: 10 }] }).values;
  expect(medicine).toMatchObject({ total: -30, situational: [{ amount: 80 }] });
  expect(sheetWith({ gear: [{ id: 'med-pack', status: 'stored' }] }).values.medicine.situational).toEqual([]);
});

test('R5: a replacement applies only when higher, and armour comes after it', () => {
  const levels = [{ cybernetics: picks('mechanical-legs') }];
  expect(totalWith('movement', { levels })).toBe(9);
  expect(totalWith('movement', { levels, scores: { agility: 10 } })).toBe(10);
  const gear = [{ id: 'armoured-spacesuit', worn: true, improvements: { cut: 1 } }];
  expect(totalWith('movement', { levels, gear })).toBe(7);
});

test('R6: base 9 with +4 and a racial +1 is 12', () => {
  expect(
    totalWith('strength', { race: pick('tuerii'), scores: { strength: 9 }, levels: [{ heritage: stronger(4) }] }),
  ).toBe(12);
});

test('R6: a value is generated from 1 to 10, and never falls below 1', () => {
  expect(faultsWith({ scores: { strength: 11, power: 0 } })).toEqual(['not-allowed strength', 'not-allowed power']);
  expect(totalWith('intelligence', { scores: { intelligence: 1 }, levels: [{ splices: picks('ravager') }] })).toBe(1);
});

test.each([
  ['power-assistance', 5, 9],
  ['power-assistance', 9, 10],
  ['enhanced-power-assistance', 10, 11],
  ['ultimate-power-assistance', 10, 13],
])('R7: %s turns Strength %i into %i, and leaves Size alone', (id, strength, effective) => {
  const sheet = sheetWith({ scores: { strength }, gear: [{ id: 'jumpsuit', worn: true, technology: picks(id) }] });
  expect(sheet.values.strength).toMatchObject({ total: effective, natural: strength });
  expect(sheet.values.size.total).toBe(strength + 5);
});

test('R7: the tables end at 20', () => {
  const sheet = sheetWith({ levels: [{ adjustments: [{ target: 'constitution', amount: 45 }] }] });
  expect(sheet.values.constitution).toMatchObject({ total: 30, modifier: 45 });
  expect(sheet.values['life-points'].total).toBe(265 + 10);
});

test('R8: physical skills are those of Strength, Dexterity and Agility', () => {
  const gear = [{ id: 'flak-jacket', worn: true }];
  const totals = ['jump', 'piloting', 'ride', 'hide', 'withstand-pain'].map((id) => totalWith(id, { gear }));
  expect(totals).toEqual([-70, -70, -70, -30, -30]);
});

test('R17: a skill is untrained until 5 points are bought, and then a knowledge skill is usable', () => {
  const sheet = sheetWith({ levels: [{ abilities: { cultures: 4, technology: 5, analysis: 4 } }] });
  expect(sheet.fields.flatMap(({ skills }) => skills)).toHaveLength(42);
  expect(sheet.values.cultures).toMatchObject({ total: -26, unusable: true });
  expect(sheet.values.technology).toMatchObject({ total: 5, unusable: false });
  expect(sheet.values.analysis).toMatchObject({ untrained: true, unusable: false });
  expect(hintsOf(sheet)).toContain('untrained cultures');
  expect(sheetWith({ advantages: picks('jack-of-all-trades') }).values.cultures).toMatchObject({
    total: 10,
    unusable: false,
  });
});

test('R20: social traits are in the totals, and Hate the Machine only in the technological abilities', () => {
  const scores = { intelligence: 7 };
  expect(totalWith('style', { race: pick('anlayis'), scores })).toBe(-30 - 20);
  expect(totalWith('style', { race: pick('lide'), scores })).toBe(-30 + 10);
  const { values } = sheetWith({ race: pick('lupa'), levels: times(3, {}) });
  expect(values['mechanical-engineering'].total).toBe(-15);
  expect(values.computers).toMatchObject({ total: -30, situational: [{ amount: -15 }] });
});

test('R23: Perception for range counts Nearsighted once, and is at least 1', () => {
  const genetics = [pick('acute-sense', { sense: 'sight' })];
  expect(totalWith('range-perception', { advantages: picks('acute-senses'), levels: [{ genetics }] })).toBe(7);
  const disadvantages = picks('nearsighted');
  expect(totalWith('range-perception', { disadvantages, levels: [{ splices: picks('rhinoceros') }] })).toBe(2);
  expect(totalWith('range-perception', { disadvantages, scores: { perception: 2 } })).toBe(1);
});

test('R24: the last pick to set Appearance wins, and Wealth adds to the roll', () => {
  const [xenat, physique] = [{ splices: picks('xenat') }, { genetics: picks('perfect-physique') }];
  expect(totalWith('appearance', { levels: [xenat, physique] })).toBe(10);
  expect(totalWith('appearance', { levels: [physique, xenat] })).toBe(2);
  expect(sheetWith({ advantages: [graded('wealth', 2)] }).budgets.credits.total).toBe(515_000);
});

test('R39: natural armour is the higher of the grades and a fixed value, and never adds to a suit', () => {
  const levels = [{ splices: picks('rhinoceros'), genetics: picks('armoured-skin', 'cold-tolerance') }];
  const protection = (gear) =>
    sheetWith({ race: pick('tuerii'), levels, gear }).armour.map((one) => one.protection.total);
  expect(protection([])).toEqual([4, 4, 4, 2, 2, 4, 0]);
  expect(protection([{ id: 'tactical-vest', worn: true }])).toEqual([4, 4, 5, 2, 2, 4, 1]);
});

test('R50: each mastery moves the open and fumble ranges, but 01 always fumbles', () => {
  const rollAt = (amount, more) =>
    sheetWith({ levels: [{ adjustments: [{ target: 'defence', amount }] }], ...more }).values.defence.roll;
  expect(rollAt(99)).toEqual({ masteries: 0, fumble: 5, open: 96 });
  expect(rollAt(100)).toEqual({ masteries: 1, fumble: 4, open: 95 });
  expect(rollAt(600)).toEqual({ masteries: 6, fumble: 1, open: 90 });
  expect(rollAt(0, { disadvantages: picks('bad-luck') }).fumble).toBe(7);
});

test('R53: The Call of Duty and Survivor give the higher multiple, not both', () => {
  const deathAt = (power, level) => totalWith('death-threshold', { scores: { power }, levels: [level] });
  const [duty, xenat] = [{ heritage: picks('the-call-of-duty') }, { splices: picks('xenat') }];
  expect(deathAt(8, {})).toBe(-5 * 5);
  expect(deathAt(8, duty)).toBe(-13 * 5);
  expect(deathAt(8, { ...duty, ...xenat })).toBe(-13 * 7);
  expect(deathAt(3, { ...duty, ...xenat })).toBe(-10 * 7);
});

test('R58: an entry taken twice multiplies once', () => {
  const sheet = sheetWith({
    disadvantages: times(2, pick('sensitive-system')),
    levels: [{ abilities: { 'genetic-potential': 1 } }],
  });
  expect(sheet.budgets['development-points'].spent).toBe(60);
});

test('flight of 7 or more helps in a fight', () => {
  const attackAt = (grades) => sheetWith({ levels: [{ genetics: times(grades, pick('flight')) }] }).values.attack;
  expect(attackAt(1).situational).toEqual([]);
  expect(attackAt(2).situational).toMatchObject([{ when: 'while flying', amount: 10 }]);
});

test('the body follows the tables, and an implant restores no limbs', () => {
  const { body } = sheetWith({ levels: [{ cybernetics: [graded('protein-therapy', 3)] }] });
  expect(body).toMatchObject({ speed: '20 m', running: '8 m', freeLoad: '25 kg', maxLoad: '60 kg' });
  expect(body.senses.map(({ total }) => total)).toEqual([100, 100, 10]);
  expect(body.gifts).toEqual(['Wounds leave no scars.', 'You do not bleed.']);
});
