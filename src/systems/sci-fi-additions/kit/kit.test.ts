import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { shipyard } from '#systems/machines/ship/offers.ts';
import { attackAbility } from '#play/attack/abilities.ts';
import { applyToDefender } from '#play/attack/apply.ts';
import { attackBetween, hitting, typedAttack } from '#testing/attacks.ts';
import { errorsOf, example, hintsOf } from '#testing/examples.ts';
import { rules as bookRules } from '#testing/rules.ts';
import { cardsOf, copyOf, kit, loaded, spacer, stateOfSpacer, wait } from '#testing/spacers.ts';
import { milesFigure } from '#systems/sci-fi-additions/bridge.ts';
import { healthOf } from './health.ts';
import { takeHit } from './hit.ts';
import { linkBetween, readMiles } from './link.ts';
import { setLock } from './lock.ts';
import { profileOf } from './profile.ts';
import { lowerShield, raiseShield, raisingLocks, shieldsOf } from './shields.ts';
import { spareSuits } from '#systems/sci-fi-additions/exposure/protection.ts';

const SHIELD = kit('personal-energy-shield');
const faults = ({ sheet }) => errorsOf(sheet).filter((name) => !name.startsWith('overspent'));
const shieldOf = (fighter) => shieldsOf(fighter)[0];
const hit = (fighter, damage, more = {}) => takeHit(fighter, { damage, ...more });
const conditions = ({ vitals }) => (vitals.conditions ?? []).map(({ name }) => name);

function raise(fighter, ...faces) {
  raiseShield(fighter, shieldOf(fighter), loaded(...(faces.length > 0 ? faces : [9, 9, 2, 3])));
  return fighter;
}

/** A hit in the attack resolver for 100% of this damage, past a shield's Defence of 140. */
function strike(defender, damage) {
  const attack = typedAttack({ damage }, { defender });
  const outcome = hitting(attack, 240)!;
  applyToDefender(defender.vitals, attack, outcome);
  return outcome;
}

test('the kit costs what the bridge says', () => {
  const gear = ['ara-5', 'short-range-com', 'long-range-com', 'pressure-suit', 'comp-jack', 'space-suit', 'eva-suit'];
  const technology = ['personal-energy-shield', 'squad-energy-shield', 'hazard-hud', 'targeting-hud'];
  const { sheet } = spacer({ gear: gear.map((id) => kit(id)), technology: technology.map((id) => kit(id)) });
  expect(sheet.gear.map(({ price }) => price.total)).toEqual([100, 300, 1000, 1400, 2500, 4000, 8000]);
  expect(sheet.technology.map(({ price }) => price.total)).toEqual([4000, 64_000, 1000, 1000]);
  expect(sheet.technology.map(({ techPoints }) => techPoints)).toEqual([20, 80, 10, 10]);
});

test('a card gives the own figures beside the bridged ones', () => {
  const [{ figures }] = cardsOf(example({ technology: [kit('squad-energy-shield')] }), 'kit');
  expect(figures.map(({ own, text }) => [own?.text, text])).toEqual([
    ['40 DEF', '400 LP'],
    [undefined, '140'],
    ['20 ft', '6 m'],
    ['1 + 1 AP', '1 active action'],
  ]);
});

test('a suit is a Thinsuit as armour, and improving it costs the same', () => {
  const improved = { improvements: { cut: 1 } };
  const { gear } = spacer({ gear: [kit('space-suit', improved), { id: 'thinsuit', ...improved }] }).sheet;
  const [suit, thinsuit] = gear.map((one) => Object.values(one.suit!.protection).map(({ total }) => total));
  expect(suit).toEqual(thinsuit);
  expect(gear[0].price.total - 4000).toBe(gear[1].price.total - 900);
});

test('with the module off, its gear is kept and breaks no rule', () => {
  const sheet = derive(bookRules, example({ gear: [kit('eva-suit')], technology: [SHIELD] }));
  expect(errorsOf(sheet)).toEqual([]);
  expect(hintsOf(sheet)).toContain(`switched-off ${SHIELD.id}`);
});

test('a HUD needs the book’s HUD and a helmet, which has one subslot and must be on', () => {
  const [hazard, targeting, gear] = [kit('hazard-hud'), kit('targeting-hud'), [kit('visored-helmet')]];
  expect(faults(spacer({ technology: [hazard] }))).toHaveLength(2);
  expect(faults(spacer({ gear, technology: [{ id: 'hud' }, hazard] }))).toEqual([]);
  expect(faults(spacer({ gear, technology: [{ id: 'hud' }, hazard, targeting] }))).toEqual([
    `too-many ${targeting.id}`,
  ]);
  const { sheet } = spacer({ gear: [kit('space-suit')], technology: [{ id: 'hud' }, hazard] });
  expect(profileOf(sheet).hud).toBeUndefined();
  expect(hintsOf(sheet)).toContain(`no-effect ${hazard.id}`);
});

test('a Targeting lock adds 10 to attacks until it is released', () => {
  const attacker = spacer({ gear: [kit('visored-helmet')], technology: [{ id: 'hud' }, kit('targeting-hud')] });
  const ability = () =>
    attackAbility(attackBetween({ rules: attacker.rules, attacker, weapon: attacker.sheet.weapons[0], situation: {} }))
      .total;
  const plain = ability();
  setLock(attacker, 'Pirate');
  expect(ability()).toBe(plain + 10);
  setLock(attacker);
  expect(ability()).toBe(plain);
});

test('DEF and VIT follow the own-game figures and the suit, and are at least 1', () => {
  const totals = (choices) => {
    const { defence, vitality } = profileOf(spacer(choices).sheet);
    return [defence.total, vitality.total];
  };
  expect(totals({ gear: [kit('eva-suit', { worn: true })] })).toEqual([10, 3]);
  expect(totals({ own: { figures: {} } })).toEqual([1, 1]);
  expect(totals({ own: { figures: { level: -9, fortitude: 900, defence: -50 } } })).toEqual([1, 3]);
});

test('worked example 3: a Personal Shield over DEF 4 and VIT 3', () => {
  const fighter = raise(spacer({ technology: [SHIELD] }));
  hit(fighter, 7);
  expect(shieldOf(fighter).pool).toBe(3);
  hit(fighter, 9);
  expect([shieldOf(fighter).pool, healthOf(fighter)]).toEqual([0, { vitality: 2, defence: 2, state: 'standing' }]);
  expect(conditions(fighter)).toEqual([]);

  const spared = copyOf(fighter);
  hit(spared, 6, { isLethal: false });
  hit(fighter, 6);
  expect([healthOf(fighter).vitality, healthOf(fighter).state, healthOf(spared).state]).toEqual([0, 'dying', 'down']);
  expect(conditions(fighter)).toEqual(['Major wound']);
  hit(fighter, 1);
  expect(healthOf(fighter).state).toBe('dead');
});

test('a hit that costs 2 VIT wounds, and automatic loss waits for an empty pool', () => {
  const fighter = raise(spacer({ technology: [SHIELD] }));
  hit(fighter, 9, { automatic: 2 });
  expect(healthOf(fighter).vitality).toBe(3);
  hit(fighter, 1, { automatic: 2 });
  expect([healthOf(fighter).vitality, conditions(fighter)]).toEqual([1, ['Wound']]);
});

test('a shield runs for its rounds without refilling, then cools, and comes back full', () => {
  const fighter = raise(spacer({ technology: [SHIELD] }));
  hit(fighter, 4);
  wait(fighter, 2);
  expect(shieldOf(fighter)).toMatchObject({ isUp: true, pool: 6, cooldown: 5 });
  wait(fighter, 3);
  expect(raisingLocks(fighter, shieldOf(fighter))).toEqual(['It is cooling down for 3 more rounds.']);
  wait(fighter, 3);
  expect(raisingLocks(fighter, shieldOf(fighter))).toEqual([]);
  expect(shieldOf(raise(fighter))).toMatchObject({ pool: 10, rounds: 3 });
  lowerShield(fighter, shieldOf(fighter));
  wait(fighter, 1);
  expect(shieldOf(fighter)).toMatchObject({ isUp: false, cooldown: 4 });
});

test('a supply die shrinks on 3 or less, until the battery is empty', () => {
  const fighter = spacer({ technology: [kit('squad-energy-shield')] });
  expect(shieldOf(raise(fighter, 3, 4, 1, 1))).toMatchObject({ pool: 40, rounds: 6, battery: [10, 12] });
  raise(raise(fighter, 1, 1, 1, 1), 1, 1, 1, 1);
  expect(shieldOf(raise(fighter, 1, 1, 1, 1)).battery).toEqual([0, 8]);
  raise(raise(fighter, 1, 1, 1, 1), 1, 1, 1);
  wait(fighter, 1, 'minute');
  expect(raisingLocks(fighter, shieldOf(fighter))).toEqual(['Its battery is empty.']);
  expect(stateOfSpacer(fighter).shields).toBeDefined();
});

test('worked example 8: a 100 LP shield hit for 70, then 90, passes on 60', () => {
  const defender = raise(spacer({ technology: [SHIELD] }));
  const first = strike(defender, 70);
  expect([first.defence!.total, first.damage!.lifeLost.total, shieldOf(defender).life]).toEqual([140, 0, 30]);
  expect(strike(defender, 90).damage!.lifeLost.total).toBe(60);
  expect(shieldOf(defender)).toMatchObject({ isUp: false, cooldown: 5 });
});

test('a raised shield takes the place of the book’s, and does not stack with it', () => {
  const defender = raise(spacer({ technology: [{ id: 'personal-shield' }, SHIELD] }));
  expect(defender.sheet.shield!.life.total).toBe(100);
  expect(hintsOf(defender.sheet)).toContain(`no-effect ${SHIELD.id}`);
  expect(strike(defender, 130).damage!.lifeLost.total).toBe(30);
  expect(defender.vitals).not.toHaveProperty('shieldLost');
  strike(defender, 20);
  expect(defender.vitals).toMatchObject({ shieldLost: 20 });
});

test('worked example 7: a 1-mile and a 500-mile device, 3 miles apart', () => {
  expect(linkBetween({ miles: 1 }, { miles: 500 }, 3).kind).toBe('none');
  expect(linkBetween({ miles: 1, relay: 0.5 }, { miles: 500, relay: 2.5 }, 3).kind).toBe('relayed');
  expect(linkBetween({ miles: 1, relay: 1.5 }, { miles: 500, relay: 1.5 }, 3).kind).toBe('none');
  expect(linkBetween({ miles: 1 }, { miles: 500 }, 1).kind).toBe('direct');
  expect(['0.5', '0,5', '.5', '1,500', '', '-1', 'far'].map(readMiles).join()).toBe('0.5,0.5,0.5,1500,,,');
});

test('specialised equipment is paid for and listed for the GM, and a damaged one is reported', () => {
  const specialised = [{ id: 'heat', name: 'Firewalker', paid: 700 }, { id: 'magic' }, { id: 'cold', paid: -5 }];
  const { sheet } = spacer({ own: { specialised } });
  expect(sheet.budgets.credits.spent).toBe(700);
  expect(sheet.trusted.map(({ text }) => text)).toContain('Firewalker: Full resistance to heat, for 700 CR');
  expect([errorsOf(sheet), hintsOf(sheet)]).toEqual([
    ['not-allowed cold'],
    expect.arrayContaining(['no-effect magic']),
  ]);
});

test('a sealed suit that is carried but not worn is offered', () => {
  const gear = [
    { id: 'thinsuit', worn: true },
    kit('space-suit'),
    kit('eva-suit', { status: 'stored' }),
    { id: 'armoured-spacesuit' },
    { id: 'thinsuit' },
  ];
  expect(spareSuits(spacer({ gear })).map(({ index }) => index)).toEqual([1, 3]);
});

test('miles are converted exactly', () => {
  const texts = [0.01, 1, 10, 500].map((miles) => milesFigure('range', 'Range', miles).text);
  expect(texts).toEqual(['0.016 km', '1.6 km', '16 km', '805 km']);
});

test('a ship is not sold an energy shield, and one that has it is told that it does nothing', () => {
  const { rules } = spacer();
  const owner = (technology) =>
    example({ ships: [{ frame: 'yacht', modules: [{ id: 'ship-tech-array', technology }] }] });
  const sold = shipyard(rules, owner([]), 0)
    .technology(0)
    .map(({ entry }) => entry.id);
  expect([sold.includes('personal-shield'), sold.includes(SHIELD.id)]).toEqual([true, false]);
  expect(hintsOf(derive(rules, owner([SHIELD])))).toContain(`no-effect ${SHIELD.id}`);
});
