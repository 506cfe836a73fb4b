import { describe, expect, it } from 'vitest';
import { edited } from '#core/advice/edit.ts';
import { fixesFor } from '#core/advice/fixes/fixes.ts';
import { randomCharacter } from '#core/advice/random.ts';
import sample from '#documents/samples/v1-campaign.json' with { type: 'json' };
import { rulesUnder } from '#core/rules/campaign.ts';
import { book, rules as bookRules } from '#testing/rules.ts';
import { derive } from './derive.ts';
import { houseRulesOf } from './describe/house-rules.ts';
import { seededDice } from './dice.ts';
import { gearOffers } from '#systems/gear/offers.ts';
import { isBlocking, isError } from './severity.ts';

const under = (rules) => rulesUnder(book, { ...sample, rules });
const blank = { format: 'beyond-science-character', version: 1, race: { id: 'human' }, class: { id: 'scum' } };
const sheetUnder = (house, choices = {}) => derive(under(house), { ...blank, ...choices });
const errorsOf = ({ problems }) => problems.filter(isError);
const errors = (house, choices) => errorsOf(sheetUnder(house, choices)).map(({ message }) => message);
const sevens = Object.fromEntries(bookRules.characteristics.map(({ id }) => [id, 7]));
const lesson = (weaponClass) => ({ id: 'weapon-class', options: { class: weaponClass } });

describe('house rules', () => {
  it('set the starting credits and creation points, in the campaign’s name', () => {
    const { budgets, campaign } = sheetUnder({ startingCredits: 0, creationPoints: 5 }, { wealthRoll: 10 });
    expect(budgets.credits.lines).toMatchObject([{ label: 'The Rim', amount: 0 }]);
    expect(budgets['creation-points'].lines[0]).toMatchObject({ label: 'The Rim', amount: 5 });
    expect(campaign).toBe('The Rim');
  });

  it('refuse a character created above the starting level, but not one that has played', () => {
    const levels = [{}, {}, {}];
    expect(errors({ startingLevel: 2 }, { levels, createdAtLevel: 3 })).toEqual([expect.stringContaining('The Rim')]);
    expect(errors({ startingLevel: 2 }, { levels, createdAtLevel: 2 })).toEqual([]);
    expect(sheetUnder({ startingLevel: 2 }).problems).toContainEqual(
      expect.objectContaining({ severity: 'hint', subject: 'level' }),
    );
  });

  it('allow only their methods, and see through a method without dice', () => {
    const by = (generation) => errors({ methods: ['standard'] }, { characteristics: sevens, generation });
    for (const generation of [undefined, { method: 'point-buy' }, { method: 'standard' }]) {
      expect(by(generation)).toEqual(['In The Rim, characteristics must come from: Standard roll.']);
    }
  });

  it('set the point budget, whatever the file says', () => {
    const choices = { characteristics: sevens, generation: { method: 'point-buy', budget: 99 } };
    expect(errors({ pointBuyBudget: 55 }, choices)).toEqual([expect.stringContaining('56 points of 55 in The Rim')]);
    expect(errors({ pointBuyBudget: 56 }, choices)).toEqual([]);
  });

  it('move the two DP limits, exactly', () => {
    const { levels } = sheetUnder({ quarterMaximum: 0.35, secondaryMinimum: 0.07 }, { levels: [{}, {}] });
    expect(levels[1].development).toMatchObject({ quarterMaximum: 245, secondaryMinimum: 49 });
  });

  it.each([
    ['human', {}],
    ['scum', {}],
    ['spliced', { advantages: [{ id: 'spliced' }] }],
    ['notice', { levels: [{ abilities: { notice: 5 } }] }],
    ['notice', { levels: [{ naturalBonus: ['notice'] }] }],
    ['heavy-pistol', { gear: [{ id: 'heavy-pistol' }] }],
    ['komacorp', { gear: [{ id: 'heavy-pistol', maker: 'komacorp' }] }],
    ['linear-compensator', { gear: [{ id: 'heavy-pistol', technology: [{ id: 'linear-compensator' }] }] }],
  ])('ban %s', (id, choices) => {
    const ban = { code: 'not-allowed', subject: id, message: expect.stringMatching(/is banned in The Rim/) };
    expect(errorsOf(sheetUnder({ banned: [id] }, choices))).toContainEqual(expect.objectContaining(ban));
  });

  it('price Spliced and splices', () => {
    const choices = { advantages: [{ id: 'spliced' }], levels: [{ splices: [{ id: 'feline' }] }] };
    const { budgets } = sheetUnder({ splicedCost: 1, spliceCost: 4 }, choices);
    expect([budgets['creation-points'].spent, budgets['gene-points'].spent]).toEqual([1, 4]);
  });

  it('make one weapon class free', () => {
    const choices = { levels: [{ training: [lesson('pistol'), lesson('rifle')] }] };
    const spent = (house) => sheetUnder(house, choices).budgets['development-points'].spent;
    expect([spent({}), spent({ freeWeaponClass: true })]).toEqual([40, 20]);
  });

  it('add natural armour to a suit', () => {
    const suit = [...bookRules.entries.values()].find((one) => one.kind === 'armour' && one.protection.cut > 2);
    const choices = { levels: [{ splices: [{ id: 'rhinoceros' }] }], gear: [{ id: suit.id, worn: true }] };
    const cut = (house) => sheetUnder(house, choices).values['armour-cut'].total;
    expect([cut({}), cut({ naturalArmourStacks: true })]).toEqual([suit.protection.cut, suit.protection.cut + 2]);
  });

  it('limit each purchase, but no gift and no heap of small ones', () => {
    const tooDear = (gear) =>
      errors({ community: 'village' }, { gear: [{ id: 'heavy-pistol', ...gear }] }).some((text) =>
        text.includes('largest'),
      );
    expect([{ quality: 10 }, { quality: 10, paid: 0 }, { quantity: 50 }].map(tooDear)).toEqual([true, false, false]);
    const shop = gearOffers(under({ community: 'village', startingCredits: 1e9 }), blank);
    expect(shop.buy(bookRules.entries.get('heavy-pistol'), { quality: 10 }).locks).toMatchObject([{ ruling: 'R62' }]);
  });

  it('choose the damage table', () => {
    const row = (house) =>
      under(house)
        .reference.find(({ coreExxetTable }) => coreExxetTable)
        .table.find(([margin]) => margin === 100);
    expect([row({})[3], row({ damageTable: 'core-exxet' })[3]]).toEqual([80, 60]);
  });

  it('list homebrew on trust only if it is not the campaign’s', () => {
    const drifter = { ...blank, race: { id: 'vega.drifter' } };
    expect(derive(under({}), drifter).trusted).toEqual([]);
    expect(derive(rulesUnder(book, { ...sample, packs: [] }, sample.packs), drifter).trusted).toEqual([
      { text: 'Drifter: homebrew from Vega sector', path: ['race'] },
    ]);
  });

  it('read as sentences', () => {
    expect(houseRulesOf(bookRules, sample)).toEqual(['Characters have 4 creation points.', 'Banned: Android.']);
  });
});

describe('advice in a campaign', () => {
  const strict = {
    startingLevel: 2,
    startingCredits: 60_000,
    pointBuyBudget: 55,
    banned: ['human', 'scum', 'notice', 'heavy-pistol', 'komacorp'],
    community: 'village',
    freeWeaponClass: true,
    spliceCost: 1,
  };

  it.each(['point-buy', 'pool', 'typed', 'in-order', 'best-of-two'])(
    'makes a legal random character by %s',
    (method) => {
      const rules = under({ ...strict, methods: [method] });
      const character = randomCharacter(rules, {}, seededDice(method.length));
      const { problems, level } = derive(rules, character);
      expect(problems.filter(isBlocking)).toEqual([]);
      expect([level, character.campaign.name]).toEqual([2, 'The Rim']);
    },
  );

  it('has a fix for each house rule that is broken', () => {
    const rules = under({ ...strict, methods: ['standard'] });
    const gear = [{ id: 'heavy-pistol' }, { id: 'light-pistol', quality: 10 }];
    const character = { ...blank, characteristics: sevens, createdAtLevel: 3, levels: [{}, {}, {}], gear };
    const broken = errorsOf(derive(rules, character)).filter(({ code }) => code === 'not-allowed');
    expect(broken).toHaveLength(6);
    for (const problem of broken) {
      const [fix] = fixesFor(rules, character, problem);
      expect(errorsOf(derive(rules, edited(character, fix.recipe)))).not.toContainEqual(problem);
    }
  });
});
