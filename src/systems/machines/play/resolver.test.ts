import { describe, expect, test } from 'vitest';
import { choicesFor } from '#play/attack/choices.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { rounds } from '#play/encounter/round.ts';
import { play } from '#play/fighter-commands.ts';
import { lifeState } from '#play/life.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { thug } from '#testing/creatures.ts';
import { fight } from '#testing/encounters.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { shipOf } from '#testing/ships.ts';

const die = (amount) => ({ kind: 'plain', faces: [amount], amount });
const ship = (choices, vitals) => flown(choices, vitals).ship();
const person = (attack) => ({
  name: 'Thug',
  rules,
  sheet: creatureSheet(rules, { ...thug, attack: 100, attacks: [attack] }),
  vitals: {},
});
const aimed = (attacker, defender, situation = {}) =>
  attackOf(rules, { weapon: attacker.sheet.weapons[1].key, situation }, attacker, defender);
const resolved = (attack, checks = {}) => resolveAttack(attack, { attack: die(90), defence: die(10), checks });
const checksOf = (attack) => resolved(attack).checks.map(({ name }) => name);
const offered = (attack) => choicesFor(attack).flatMap(({ id, choices }) => [id, ...choices.map((one) => one.id)]);

test.each([
  ['snub-fighter', 60, 0],
  ['heavy-fighter', 100, 1],
  ['yacht', 120, 5],
  ['freighter', 140, 20],
  ['drone-host', 160, 50],
  ['carrier', 200, 100],
])('a %s has a natural weapon of %i and an action area of %i m', (frame, damage, area) => {
  const { naturalWeapon, actionArea } = shipOf({ frame });
  const [hull] = ship({ uid: 'one', frame }).sheet.weapons;
  expect([naturalWeapon.total, actionArea.total]).toEqual([damage, area]);
  expect([hull.damage.total, hull.specials[0]?.amount ?? 0, hull.damageTypeId]).toEqual([damage, area, 'impact']);
});

describe('a ship as a target', () => {
  const carrier = { ...starfighter, frame: 'carrier' };

  test('all of its AT counts', () => {
    const attack = aimed(ship(starfighter), ship(carrier));
    expect(resolved(attack).damage.blows[0].armour.total).toBe(14 - attack.weapon.penetration.total);
  });

  test('it is wrecked with its last life point, and time mends nothing', () => {
    expect([1749, 1750].map((lifeLost) => lifeState(ship(starfighter, { lifeLost })))).toEqual(['alive', 'dead']);
    const table = flown(starfighter, { lifeLost: 500 });
    table.send(play.passTime({ count: 30, period: 'day' }));
    expect(table.ship().vitals.lifeLost).toBe(500);
  });

  test.each(['poison', 'stun', 'freeze', 'immolate', 'knockback', 'trapping', 'blind', 'pulse'])(
    'a person’s %s forces no check on it',
    (id) => {
      const attacker = person({ name: 'Gun', damage: 60, range: 50, specials: [{ id, amount: 100 }] });
      if (id !== 'pulse') expect(checksOf(aimed(attacker, person({ name: 'Claw' })))).not.toEqual([]);
      expect(checksOf(aimed(attacker, ship(starfighter)))).toEqual([]);
    },
  );

  test('a hit for half its life is a critical, and a smaller one is none', () => {
    const checksAt = (lifeLost) => checksOf(aimed(ship(starfighter), ship(starfighter, { lifeLost })));
    expect([checksAt(1700), checksAt(0)]).toEqual([['Critical'], []]);
  });

  test('a critical that would knock out disables it, and at a vital point wrecks it', () => {
    const worst = (situation) => {
      const attack = aimed(ship(starfighter), ship(starfighter, { lifeLost: 1200 }), situation);
      return resolveAttack(attack, { attack: die(400), defence: die(10) }, () => 1).conditions.at(-1).name;
    };
    expect([worst({}), worst({ vitalPoint: true })]).toEqual(['Disabled', 'Wrecked']);
  });

  test('it is a large target to a person, and not to a ship', () => {
    const totals = [person({ weapon: 'hmg' }), ship(starfighter)].map(
      (attacker) => resolved(aimed(attacker, ship(freighter))).attack.lines.at(-2).label,
    );
    expect(totals.map((label) => label === 'Large target')).toEqual([true, false]);
  });
});

test('the dialogs offer nothing that needs a body, for a ship or against one', () => {
  const gunman = person({ weapon: 'hmg' });
  const picking = ['called-shot'];
  const attacking = ['point-blank', 'total-attack', 'higher-ground', 'moving', 'fatigue'];
  const defending = ['total-defence', 'guard', 'archaic', 'defence-fatigue', 'large'];
  const among = (ids, attack) => ids.filter((id) => offered(attack).includes(id));
  const all = [...picking, ...attacking, ...defending];
  expect(among(all, aimed(gunman, gunman))).toEqual(all);
  expect(among(all, aimed(gunman, ship(freighter)))).toEqual(attacking);
  expect(among(all, aimed(ship(freighter), gunman))).toEqual(defending);
});

test('after a defence only the pilot’s own gun is Taking Fire', () => {
  const desk = fight(shipRecruit(freighter, 'party'), shipRecruit(starfighter));
  desk.start();
  const shoot = (from, weapon, at) => {
    const attack = attackOf(rules, { weapon, situation: {} }, desk.one(from), desk.one(at));
    const plan = { weapon, target: desk.id(at), situation: {}, dice: { attack: die(5), defence: die(80) } };
    desk.act(rounds.attack(desk.id(from), desk.id(at), plan));
    return resolved(attack).attack.lines.some(({ label }) => label === 'Taking Fire');
  };
  shoot('Honest Margin', 'hmg', 'Gadfly');
  expect([shoot('Gadfly', 'cannon', 'Honest Margin'), shoot('Honest Margin', 'mg', 'Gadfly')]).toEqual([true, false]);
});
