import { describe, expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { sum } from '#core/engine/values/stages.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { describedSheet, technomancer } from '#testing/techniques.ts';
import { run } from '#play/procedure.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { stateOf } from '#systems/technomancy/stored.ts';
import { gainOf, readFigure } from './attributes.ts';
import { chargesLeft, drawCharges, fill, fillingOf, setDamaged } from './charges.ts';
import { planOf } from './plan.ts';
import { breakRoll, breakSave } from './play.ts';
import { namedKey } from './upgrades.ts';

const [pistol, bomb, suit] = dataOf(rules).designs.starters.map(({ design }) => design);
const knowing = (levels) => Object.entries(levels).map(([id, level]) => ({ id, level }));
const finished = (design, more = {}) => ({ ...design, key: 'a', finished: true, ...more });

function sheetOf(technomancy, more = {}) {
  const modules = {
    technomancy: { techniques: knowing({ invent: 2, improvise: 1, 'mad-machine': 3 }), ...technomancy },
  };
  const character = {
    format: 'beyond-science-character',
    version: 1,
    id: 'x',
    characteristics: { intelligence: 5 },
    modules,
    ...more,
  };
  return describedSheet(character);
}
const withDevice = (design, more?) => sheetOf({ devices: [finished(design)] }, more);
const having = (...effects) => ({ id: 'invention', effects });
const levelOf = (design) => planOf(rules, design).level.total;

function figures(sheet, title = 'Devices') {
  const [card] = sheet.blocks.find((one) => one.title === title).items;
  return Object.fromEntries(card.figures.map(({ label, own, text }) => [label, `${own?.text} | ${text}`]));
}
const isMine = ({ path }) => path[2] === 'devices' || path[2] === 'workshop';
const messages = (sheet) => sheet.problems.filter(isMine).map(({ message }) => message);
const spent = (sheet, budget) => sum(sheet.budgets[budget].charges.filter(isMine));

describe('the designer', () => {
  test('worked example 1: an invented pistol', () => {
    const sheet = withDevice(pistol, { characteristics: { intelligence: 8 } });
    expect(figures(sheet)).toMatchObject({
      'Device level': '18 | 18',
      'Electricity damage': '4d6 | 75',
      Parts: 'Purchase DC 18 | 1,200 CR',
      'Also costs': '180 XP | 40 TP',
      'Check to make it': 'DC 18 | 140',
      Research: '2d10+18d4−2 days | 18–90 days',
      Building: '18d4−2 days | 16–70 days',
      'A copy': 'Purchase DC 16 | 650 CR',
      'Market price': 'Purchase DC 19 | 1,500 CR',
    });
    expect([spent(sheet, 'credits'), spent(sheet, 'tech-points'), messages(sheet)]).toEqual([1200, 40, []]);
    const weapon = sheet.weapons.find(({ name }) => name === 'Arc pistol');
    expect(weapon).toMatchObject({
      damage: { total: 75 },
      range: { total: 9 },
      clip: { total: 10 },
      damageType: 'Electricity',
    });
  });

  test('worked example 2: an improvised bomb', () => {
    const sheet = withDevice(bomb);
    expect(figures(sheet)).toMatchObject({
      'Device level': '7 | 7',
      Parts: 'Purchase DC 10 | 120 CR',
      Building: '10 minutes | 10 minutes',
      'Also costs': '0 XP | 0 TP',
      'Check to make it': 'DC 7 | 40',
      'Breaks after each use': '46% | 46%',
    });
    expect(messages(sheet)).toEqual([]);
    const dice = (...amounts) =>
      withDevice({ ...bomb, effects: amounts.map((amount) => ({ id: 'damage', amount, of: 'heat' })) });
    for (const refused of [dice(4), dice(2, 2)])
      expect(messages(refused)).toEqual(['Scrap bomb: Damage stops at 3d6 with Improvise at level 1.']);
  });

  test('worked example 3: a suit, both ways', () => {
    expect(figures(withDevice(suit))).toMatchObject({
      'Device level': '27 | 27',
      Parts: 'Purchase DC 13 | 275 CR',
      Building: '13 minutes | 13 minutes',
    });
    const sheet = withDevice({ ...suit, id: 'invention' });
    expect(figures(sheet)).toMatchObject({
      Parts: 'Purchase DC 27 | 15,000 CR',
      'Also costs': '270 XP | 55 TP',
      Building: '27d4 days | 27–108 days',
    });
    expect(sheet.values['armour-cut'].situational).toMatchObject([{ source: 'Hazard suit', amount: 2 }]);
  });

  test.each([
    [{ id: 'ground-speed', amount: 35 }, 4, 7],
    [{ id: 'flight', amount: 20 }, 4, 8],
    [{ id: 'combat-move', amount: 30 }, 6, 6],
    [{ id: 'skill-penalty', amount: 5 }, -2, -2],
    [{ id: 'one-hazard-armour', amount: 30 }, 4, 4],
    [{ id: 'space-protection' }, 32, 32],
    [{ id: 'save', amount: 6 }, 3, 3],
    [{ id: 'known-technique', amount: 2, negates: true }, 7, 7],
    [{ id: 'unknown-power', amount: 2 }, 10, 10],
    [{ id: 'extraordinary-ability' }, 10, 10],
  ])('%o adds %i levels invented and %i improvised', (effect, invented, improvised) => {
    const levels = ['invention', 'improvised-device'].map(
      (id) => planOf(rules, { id, effects: [effect] }).effects[0].levels,
    );
    expect(levels).toEqual([invented, improvised]);
  });

  test('uses cost levels only without a magazine, and the level is at least 1', () => {
    const tool = { ...having({ id: 'hover' }), uses: 7 };
    expect(['built-in', 'internal', 'single-use'].map((feed) => levelOf({ ...tool, feed }))).toEqual([5, 2, 1]);
  });

  test('a draft costs nothing and breaks no rule', () => {
    const sheet = sheetOf({ techniques: [], devices: [{ ...pistol, key: 'a' }] });
    expect([spent(sheet, 'credits'), messages(sheet), sheet.weapons.length]).toEqual([0, [], 1]);
  });

  test('a skill bonus is situational, and capped by the technique', () => {
    const sheet = withDevice(having({ id: 'skill-bonus', amount: 3, of: 'security' }));
    expect(sheet.situational).toMatchObject([{ to: 'Security', amount: 15 }]);
    expect(messages(sheet)).toEqual(['Invention: Skill bonus stops at +2 with Invent at level 2.']);
  });

  test('imitating needs the technique or a paid mentor', () => {
    const jolt = { id: 'known-technique', of: 'jolt', amount: 2 };
    expect(messages(withDevice(having(jolt)))).toEqual(['Invention: Neither you nor a mentor knows Jolt.']);
    const sheet = withDevice({ ...having({ ...jolt, mentor: 4 }), weeks: 3, copies: 2 });
    expect([messages(sheet), spent(sheet, 'credits')]).toEqual([[], 500 + 2 * 275 + 3 * 650]);
  });

  test('whatever a file holds is kept, flagged and finite', () => {
    const effects = dataOf(rules).designs.effects.flatMap(({ id }) => [
      { id, amount: 1e6, of: 'jolt' },
      { id, amount: -3 },
    ]);
    const devices = [
      finished({ id: 'wish' }),
      finished(having(...effects, { id: 'luck' }), { size: 'odd', copies: -4, uses: -1 }),
    ];
    const sheet = sheetOf({
      devices,
      workshop: { converters: [{ id: 'bio-field-converter', key: 'c', charges: 1e6 }] },
    });
    expect(messages(sheet).join()).toMatch(/Wish.*Luck.*Odd/);
    expect(JSON.stringify([sheet.blocks, sheet.weapons])).not.toMatch(/NaN|∞|Infinity|undefined|null/);
  });
});

describe('Mad Machine', () => {
  const gun = { id: 'heavy-pistol', key: 'g1' };
  const upgraded = (upgrade, gear = [gun], more = {}) =>
    sheetOf({ workshop: { upgrades: [{ item: 'g1', ...upgrade }] }, ...more }, { gear });

  test('worked example 4: gains and cost', () => {
    expect([gainOf(readFigure('3d6'), 10), gainOf(15, 10), gainOf(14, 10), gainOf(30, 15)]).toEqual([2, 2, 1, 5]);
    const sheet = upgraded({ id: 'tune-up', others: [{ name: 'Blast', figure: '3d6' }] }, [
      { id: 'launcher-rifle', key: 'g1' },
    ]);
    expect(figures(sheet, 'Upgraded items')).toMatchObject({
      Blast: '3d6 gains 2 | 3d6 gains 2',
      Cost: 'Half of $1,200 | 600 CR',
    });
    expect(spent(sheet, 'credits')).toBe(600);
  });

  test('the gains are on the weapon, by name', () => {
    const [, weapon] = upgraded({ id: 'overhaul', attributes: ['damage', 'range'] }).weapons;
    expect(weapon.damage).toMatchObject({ total: 58, lines: [{ amount: 50 }, { label: 'Mad Machine', amount: 8 }] });
    expect(weapon.bands.map(({ penalty }) => penalty)).toEqual([0, -42, -92, -142, -192]);
  });

  test('a tool’s bonus grows, and a repair expert pays less', () => {
    const techniques = knowing({ 'mad-machine': 1, 'repair-expert': 3 });
    const sheet = upgraded({ id: 'tune-up', attributes: ['bonus'] }, [{ id: 'med-pack', key: 'g1' }], { techniques });
    expect(sheet.values.medicine.situational.map(({ amount }) => amount)).toEqual([40, 4]);
    expect(spent(sheet, 'credits')).toBe(Math.ceil(sheet.gear[0].price.total * 0.375));
  });

  test('an item is keyed by its name, which a removed one does not pass on', () => {
    const draft = {
      gear: [{}, { key: 'g1' }],
      modules: { technomancy: { workshop: { upgrades: [{ item: 'Needler' }] } } },
    };
    expect([0, 1].map((index) => namedKey(draft, { index, entry: { name: 'Needler' } }))).toEqual(['Needler 2', 'g1']);
  });

  test('limits are errors', () => {
    expect(messages(upgraded({ id: 'masterwork' }))).toEqual([
      'Masterwork needs Mad Machine at level 4; you have level 3.',
    ]);
    expect(messages(upgraded({ id: 'tune-up', attributes: ['damage', 'clip'] }))[0]).toMatch(/1 attribute .* not 2/);
  });

  test('a sold item keeps the cost, and a removed one does not', () => {
    const upgrade = { id: 'tune-up', attributes: ['damage'] };
    const sheets = [upgraded(upgrade, [{ ...gun, status: 'gone' }]), upgraded(upgrade, [])];
    expect(sheets.map((sheet) => spent(sheet, 'credits'))).toEqual([400, 0]);
    for (const sheet of sheets) expect(sheet.problems.filter(isMine)).toMatchObject([{ severity: 'hint' }]);
  });
});

describe('in play', () => {
  const converter = { id: 'bio-field-converter', uid: 'c', charges: 30 };
  const choices = { workshop: { converters: [converter] } };
  const fighterOf = (sheet) => ({ name: 'Example', rules, sheet, vitals: {} });

  test('worked example 7: a converter of 30 charges', () => {
    const fighter = fighterOf(sheetOf(choices));
    expect(figures(fighter.sheet, 'Converters').Price).toBe('Purchase DC 20 | 2,000 CR');
    expect(drawCharges(choices, fighter.vitals, 35)).toBe(30);
    expect(fillingOf(fighter, converter, 'cells')).toEqual({ gained: 30, taken: 120 });
    expect(fillingOf(fighter, converter, 'outlet')).toEqual({ gained: 30, taken: 30 });
  });

  test('a converter drains carried cells, and shocks when damaged', () => {
    const fighter = fighterOf(sheetOf(choices, { gear: [{ id: 'power-cell' }] }));
    const { vitals } = fighter;
    drawCharges(choices, vitals, 10);
    fill(fighter, vitals, converter, 'carried');
    expect([chargesLeft(choices, stateOf(vitals)), vitals.drawn]).toEqual([22, { 'power-cell/0': 8 }]);
    setDamaged(fighter, vitals, converter, true);
    setDamaged(fighter, vitals, converter, false);
    expect([chargesLeft(choices, stateOf(vitals)), vitals.lifeLost]).toEqual([0, 20]);
  });

  test('breakage rolls and saves', () => {
    expect([46, 47].map((die) => run(() => breakRoll(46), [die]).result.passed)).toEqual([false, true]);
    expect([13, 14].map((die) => run(() => breakSave(rules, planOf(rules, bomb)!, 50), [die]).result.passed)).toEqual([
      false,
      true,
    ]);
  });
});

test('an upgrade that changes no figure says so', () => {
  const workshop = { upgrades: [{ id: 'masterwork', item: 'g1' }] };
  const techniques = [{ id: 'mad-machine', level: 4, branches: ['masterwork'] }];
  const hints = (id) =>
    derive(rules, technomancer(7, techniques, { module: { workshop }, gear: [{ id, key: 'g1' }] })).problems.filter(
      ({ code, subject }) => code === 'no-effect' && subject === 'masterwork',
    );
  expect([hints('power-cell').length, hints('heavy-pistol').length]).toEqual([1, 0]);
});
