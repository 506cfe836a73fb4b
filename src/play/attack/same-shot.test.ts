import { expect, test } from 'vitest';
import { vitals as vitalsSchema } from '#play/vitals.ts';
import { attackWith, fighter, plain } from '#testing/attacks.ts';
import { rules } from '#testing/rules.ts';
import { nextRound } from '#play/time.ts';
import { attackAbility } from './abilities.ts';
import { applyToAttacker } from './apply.ts';
import { warningsOf } from './firing.ts';
import { resolveAttack } from './resolve.ts';
import { isArea } from './same-shot.ts';
import { typedWeapon } from './typed.ts';

const nameOf = (type) => rules.tables.damageTypes.find(({ id }) => id === type).name;

/** An attacker who has defended twice. */
const pressed = (gear, situation = {}) => attackWith(gear, situation, { vitals: { takingFire: 2 } });
const further = (attack, situation = {}) => ({ ...attack, situation: { ...situation, sameShot: true } });

/** Their vitals go through JSON and the schema, as they do through storage. */
function strike(attack, die?) {
  const outcome = resolveAttack(attack, { attack: die, defence: plain(10) });
  const { attacker } = attack;
  applyToAttacker(attacker.vitals, attack, outcome, () => 1);
  Object.assign(attacker.vitals, vitalsSchema.parse(JSON.parse(JSON.stringify(attacker.vitals))));
  return outcome;
}

test('after two defences, a burst has one ability and one roll against every target', () => {
  const burst = pressed('smg', { fire: 'burst', radius: 1 });
  const ability = burst.weapon.attack.total - 20 - 20;
  expect(strike(burst, plain(70)).attack.total).toBe(ability + 70);
  expect(attackAbility(further(burst)).total).toBe(ability);
  expect([strike(further(burst)), strike(further(burst), plain(5))].map(({ attack }) => attack.total)).toEqual([
    ability + 70,
    ability + 70,
  ]);
  expect(Object.values(burst.attacker.vitals.fired)).toEqual([1]);
  // Taking Fire has ended for the next attack.
  expect(attackAbility(burst).total).toBe(ability + 20);
});

test('a grenade does the same to three alike, with an open roll too', () => {
  const thrown = pressed('frag-grenade');
  const open = { kind: 'open', faces: [99, 60], amount: 159 };
  const lost = [strike(thrown, open), strike(further(thrown)), strike(further(thrown))].map(
    ({ damage }) => damage.lifeLost.total,
  );
  expect(lost[0]).toBeGreaterThan(0);
  expect(lost).toEqual([lost[0], lost[0], lost[0]]);
});

test('cover is each target’s own', () => {
  const sweep = pressed('smg', { fire: 'automatic', cover: 'half' });
  const { total } = strike(sweep, plain(50)).attack;
  expect(
    [undefined, 'half', 'three-quarters'].map((cover) => strike(further(sweep, { cover })).attack.total - total),
  ).toEqual([40, 0, -20]);
});

test('what befalls the attacker afterwards neither changes the shot nor is ended by it', () => {
  const sweep = pressed('smg', { fire: 'automatic' });
  const { total } = strike(sweep, plain(50)).attack;
  const since = { takingFire: 1, counter: 30, conditions: [{ name: 'Critical', amount: -40 }] };
  Object.assign(sweep.attacker.vitals, since);
  expect([strike(further(sweep)).attack.total, warningsOf(further(sweep))]).toEqual([total, []]);
  expect(sweep.attacker.vitals).toMatchObject(since);
});

test('a shot ends with the round, and with a gun that fails', () => {
  const endings = [
    ({ attacker }) => nextRound(fighter(), attacker.vitals),
    (attack) => strike(attack, { kind: 'fumble', faces: [1, 100], amount: -99 }),
  ];
  for (const end of endings) {
    const burst = pressed('smg', { fire: 'burst' });
    strike(burst, plain(50));
    expect(burst.attacker.vitals.lastShot).toBeDefined();
    end(burst);
    expect(burst.attacker.vitals.lastShot).toBeUndefined();
  }
});

test('bursts, sweeps, explosives and blasts are areas', () => {
  const attacks = [['smg', { fire: 'burst' }], ['smg', { fire: 'automatic' }], ['cryo-grenade'], ['rpg'], ['smg']];
  expect(attacks.map(([gear, situation]) => isArea(attackWith(gear, situation)))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  [{}, 'Thrust'],
  [{ melee: true }, 'Cut'],
  [{ special: 'energy-attack' }, 'Energy'],
  [{ special: 'freeze' }, 'Cold'],
  [{ special: 'blast' }, 'Impact'],
  [{ special: 'poison' }, 'Thrust'],
  [{ melee: true, special: 'freeze', type: 'heat' }, 'Heat'],
])('R37: an attacker typed in as %j does %s', (typed, type) => {
  expect(nameOf(typedWeapon(rules, typed).damageTypeId)).toBe(type);
});
