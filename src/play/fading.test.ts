import { expect, test } from 'vitest';
import { fighter, hitting, typedAttack } from '#testing/attacks.ts';
import { picks } from '#testing/examples.ts';
import { applyToDefender } from './attack/apply.ts';
import { canAct } from './initiative.ts';
import { lifeState } from './life.ts';
import { nextRound, playOn, rest } from './time.ts';
import { upgradedVitals } from './upgrade.ts';

const critical = () => ({ name: 'Critical', amount: -62, fades: 5, fadesTo: -31, heals: true });
const amounts = ({ vitals }) => vitals.conditions.map(({ amount }) => amount);
const repeat = (times, act) => Array.from({ length: times }, act);
const resting = (one, count, period) => rest(one, one.vitals, { count, period });
const regenerating = (level, vitals, more = {}) =>
  fighter(
    { levels: [{ adjustments: [{ target: 'regeneration', amount: level - 1, reason: 'Test' }] }], ...more },
    vitals,
  );

test('a critical of −62 that has been rested to −11 stays there at the next round', () => {
  const hurt = fighter({}, { conditions: [critical()] });
  resting(hurt, 4, 'day');
  expect(amounts(hurt)).toEqual([-11]);
  nextRound(hurt, hurt.vitals);
  expect(amounts(hurt)).toEqual([-11]);
});

test('a wound that was stored healed past the part that lasts does not come back', () => {
  const hurt = fighter({}, { conditions: [{ ...critical(), amount: -11 }] });
  nextRound(hurt, hurt.vitals);
  expect(amounts(hurt)).toEqual([-11]);
});

test('rests of one day heal a critical', () => {
  const hurt = fighter({}, { conditions: [critical()] });
  const days = repeat(7, () => (resting(hurt, 1, 'day'), amounts(hurt)[0]));
  expect(days).toEqual([-26, -21, -16, -11, -6, -1, undefined]);
});

test('24 rests of an hour heal as much as one of a day', () => {
  const hurt = fighter({}, { lifeLost: 50, conditions: [critical()] });
  repeat(24, () => resting(hurt, 1, 'hour'));
  expect([hurt.vitals.lifeLost, ...amounts(hurt)]).toEqual([40, -26]);
});

test.each([
  [10, {}, 2],
  [13, {}, 20],
  [14, { disadvantages: picks('slow-healing') }, 20],
  [16, {}, 60],
  [17, {}, 60],
])('Regeneration %i heals as much round by round as over the whole time', (level, more, healed) => {
  const [stepped, atOnce] = repeat(2, () => regenerating(level, { lifeLost: 60, conditions: [critical()] }, more));
  for (const rounds of [3, 37]) {
    repeat(rounds, () => nextRound(stepped, stepped.vitals));
    playOn(atOnce, atOnce.vitals, rounds, 'round');
    expect(amounts(stepped)).toEqual(amounts(atOnce));
  }
  expect([stepped, atOnce].map(({ vitals }) => 60 - vitals.lifeLost)).toEqual([healed, healed]);
});

test('time spent in full health is not saved up for a later wound', () => {
  const whole = fighter({}, {});
  resting(whole, 2, 'hour');
  whole.vitals.lifeLost = 5;
  resting(whole, 1, 'hour');
  expect(whole.vitals.lifeLost).toBe(5);
});

/** Someone who has just failed the check of this special quality by so much. */
function failing(special, failure) {
  const defender = fighter();
  const attack = typedAttack({ damage: 30, special }, { defender });
  attack.weapon.specials[0].amount = failure + defender.sheet.values['physical-resistance'].total + 1 - 30;
  applyToDefender(defender.vitals, attack, hitting(attack, 100, { [attack.weapon.specials[0].id]: 1 }));
  return defender;
}

test.each(['poison', 'freeze'])('%s fades by 1 a minute, round by round and at rest', (special) => {
  const victim = failing(special, 70);
  repeat(19, () => nextRound(victim, victim.vitals));
  expect(amounts(victim)[0]).toBe(-70);
  nextRound(victim, victim.vitals);
  expect(amounts(victim)[0]).toBe(-69);
  resting(victim, 1, 'hour');
  expect(amounts(victim)).toEqual([-9]);
  resting(victim, 1, 'hour');
  expect(victim.vitals.conditions).toEqual([]);
});

test('R95: the poisoned wake once the penalty is below 80, and the frozen move once it is below 40', () => {
  const [poisoned, frozen] = [failing('poison', 85), failing('freeze', 45)];
  const minutesOn = (count) => {
    for (const one of [poisoned, frozen]) playOn(one, one.vitals, count, 'minute');
    return [amounts(poisoned)[0], canAct(poisoned), frozen.vitals.conditions.at(-1).name];
  };
  expect(minutesOn(5)).toEqual([-80, false, 'Minor paralysis']);
  expect(minutesOn(1)).toEqual([-79, true, 'Frozen']);
});

test('what fades is listed with what comes back', () => {
  const victim = failing('poison', 70);
  expect(resting(victim, 1, 'hour')).toContainEqual({
    label: 'Poisoned',
    detail: 'fades by 1 each minute',
    amount: 60,
  });
});

test('conditions that the first release stored by name alone mean what they said', () => {
  const conditions = [
    { name: 'Poisoned', note: 'Fades by 1 a minute.', to: 'all-actions', amount: -85 },
    { name: 'Unconscious' },
    { name: 'Cursed', amount: -10 },
  ];
  const old = fighter({}, { conditions });
  const vitals = upgradedVitals(old);
  expect(upgradedVitals({ ...old, vitals })).toBe(vitals);
  old.vitals = structuredClone(vitals);
  expect(canAct(old)).toBe(false);
  playOn(old, old.vitals, 6, 'minute');
  expect([amounts(old), canAct(old)]).toEqual([[-79, -10], true]);

  const fallen = fighter({}, { lifeLost: 100, conditions: [{ name: 'Stabilised', amount: -60, heals: true }] });
  expect(lifeState({ ...fallen, vitals: upgradedVitals(fallen) })).toBe('stable');
});
