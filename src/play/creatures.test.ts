import { expect, test } from 'vitest';
import { plain } from '#testing/attacks.ts';
import { beast, fighterOf, thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { attackAbility } from './attack/abilities.ts';
import { applyToDefender } from './attack/apply.ts';
import { extraAttacksOf } from './attack/firing.ts';
import { oddsOfAttack } from './attack/odds.ts';
import { attackOf } from './attack/plan.ts';
import { resolveAttack } from './attack/resolve.ts';
import { isArea } from './attack/same-shot.ts';
import { fireLoss, onFire } from './fire.ts';
import { lifeState } from './life.ts';
import { clipsFor } from './supplies.ts';
import { playOn } from './time.ts';
import { statusOf } from './weapons.ts';

const club = { name: 'Club', damage: 100, damageType: 'impact' };
const robot = { ...thug, kind: 'machine', armour: 0 };

function attackOn(target, attack = club, situation = {}, attacker = {}) {
  const from = fighterOf({ ...thug, attack: 0, attacks: [attack], ...attacker });
  return attackOf(rules, { weapon: 'attack/1', situation }, from, fighterOf(target));
}
const struck = (attack, total, checks) => resolveAttack(attack, { attack: plain(total), defence: plain(-40), checks });
const checkOf = (outcome, name) => outcome.checks.find((check) => check.name === name);

test('damage resistance rolls no defence: the attack meets 0, and then the AT of its size', () => {
  const attack = attackOn(beast);
  const outcome = resolveAttack(attack, { attack: plain(102) });
  expect([outcome.defence.total, outcome.damage.blows[0].percentage, outcome.damage.lifeLost.total]).toEqual([
    0, 70, 70,
  ]);
  const vitals = {};
  applyToDefender(vitals, attack, outcome);
  expect(vitals).toEqual({ lifeLost: 70 });
  expect(resolveAttack(attack, { attack: plain(-60) }).counter).toBeUndefined();
  expect(oddsOfAttack(attack).hit).toBeGreaterThan(0.94);
});

test('a tenth of its life is a critical, whose level is halved but at a vital point', () => {
  const dice = { critical: 50, 'critical-resistance': 100 };
  const level = (total, situation) =>
    checkOf(struck(attackOn(beast, club, situation), total, dice), 'Critical')?.result.working[0].total;
  expect([level(60), level(70), level(70, { vitalPoint: true })]).toEqual([undefined, 45, 90]);
});

test('a fire on it starts at a fifth of the level, and takes five times the life, less 5 an AT', () => {
  const flame = { name: 'Flame', damage: 500, damageType: 'heat', specials: [{ id: 'immolate' }] };
  const fireAt = (total) => checkOf(struck(attackOn(beast, flame), total, { fire: 54 }), 'Fire').result.conditions;
  expect([fireAt(100), fireAt(130)]).toEqual([[], [onFire(110)]]);
  expect([100, 180, 240, 300].map((level) => fireLoss(fighterOf(beast), onFire(level)).total)).toEqual([
    0, 35, 110, 235,
  ]);
});

test('it heals five times as fast, and a machine not at all', () => {
  const healed = (creature) => {
    const vitals = { lifeLost: 300 };
    playOn(fighterOf({ ...creature, life: 345 }, vitals), vitals, 1, 'day');
    return 300 - vitals.lifeLost;
  };
  expect(healed(thug)).toBeGreaterThan(0);
  expect([healed(beast), healed(robot)]).toEqual([5 * healed(thug), 0]);
});

test('Pulse harms a machine and venom does not, and it is destroyed below 0 life', () => {
  const [pulse, venom] = ['pulse', 'venom'].map((id) => ({ ...club, specials: [{ id }] }));
  const lost = (target) => struck(attackOn(target, pulse), 100).damage.lifeLost.total;
  expect([lost(robot), lost(thug)]).toEqual([100, 0]);
  expect([robot, thug].map((target) => !!checkOf(struck(attackOn(target, venom), 100), 'Venom'))).toEqual([
    false,
    true,
  ]);
  expect([robot, thug].map((one) => lifeState(fighterOf(one, { lifeLost: 71 })))).toEqual(['dead', 'dying']);
});

test('attacks a round take no penalty, and a huge creature’s claws cover its area', () => {
  const attack = attackOn(thug, club, { extraAttacks: 2 }, { attacksPerRound: 3, size: 'giant' });
  expect([extraAttacksOf(attack), attackAbility(attack).total, isArea(attack)]).toEqual([2, 0, true]);
  expect(attack.weapon.specials.map(({ label }) => label)).toEqual(['Blast 5 m']);
  expect(isArea(attackOn(thug))).toBe(false);
});

test('a creature has clips to spare, but only so many grenades', () => {
  const grenade = [...rules.entries.values()].find(({ category }) => category === 'explosive');
  const armed = { ...thug, attacks: [...thug.attacks, { weapon: grenade.id, quantity: 2 }] };
  const vitals = {};
  const fighter = fighterOf(armed, vitals);
  const [, pistol, thrown] = fighter.sheet.weapons;
  expect(clipsFor(fighter, pistol)).toBeUndefined();
  statusOf(fighter, thrown).use(vitals);
  expect(statusOf(fighter, thrown)).toMatchObject({ stock: 1, locks: [] });
});
