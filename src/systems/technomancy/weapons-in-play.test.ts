import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { attackAbility } from '#play/attack/abilities.ts';
import { applyToAttacker, noteOf } from '#play/attack/apply.ts';
import { qualityWith } from '#play/attack/attack.ts';
import { warningsOf } from '#play/attack/firing.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { isArea } from '#play/attack/same-shot.ts';
import { isFelt } from '#play/standing.ts';
import { nextRound, playOn } from '#play/time.ts';
import { factsOf, roundsLeft, statusOf } from '#play/weapons.ts';
import { attackBetween, hitting, plain } from '#testing/attacks.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { techniqueFigures, technomancer } from '#testing/techniques.ts';
import { activate, breakCopies, devicesInPlay, switchBonuses } from './devices/play.ts';
import { dataOf } from './schema.ts';
import { stateIn, stateOf } from './stored.ts';
import { findTechnique, formOf, roundsOf } from './techniques/stats.ts';
import { oneUse, setInUse } from './techniques/use.ts';
import { typedDefender } from '#play/attack/typed.ts';
import { attackerOf } from '#play/attack/plan.ts';

const [pistol, bomb] = dataOf(rules).designs.starters.map(({ design }) => design);
const withDevice = (design) => ({ devices: [{ ...design, key: 'a', finished: true }] });

/** With the first weapon of this name. */
function armed(name, techniques, module = {}) {
  const sheet = derive(rules, technomancer(7, techniques, { module }));
  const fighter = { name: 'Example', rules, sheet, vitals: {} };
  const weapon = sheet.weapons.find((one) => one.name.includes(name));
  const attack = attackBetween({ rules, attacker: fighter, weapon });
  function strike(situation = {}) {
    const made = { ...attack, situation };
    const outcome = hitting(made, 100);
    const taken = applyToAttacker(fighter.vitals, made, outcome, () => 2);
    return noteOf(made, outcome, taken);
  }
  return { fighter, vitals: fighter.vitals, weapon, attack, strike, warnings: () => warningsOf(attack).join(' ') };
}

test('T72: an attack with a technique is one use, however many it catches', () => {
  const { vitals, strike, warnings } = armed('Pulse', [{ id: 'pulse' }]);
  setInUse(vitals, { key: 'pulse/0' }, 'drain', 1);
  strike({ sameShot: true });
  expect(strike()).toContain('Used Pulse I: ready again in 3 rounds; drains 5 LP and 1 fatigue point.');
  expect(warnings()).toBe('Ready in 3 rounds.');
  strike();
  expect(vitals).toMatchObject({ lifeLost: 5, fatigueSpent: 1 });
});

test('a Hyper Shot’s clip is part of its stock', () => {
  const { fighter, vitals, weapon, strike, warnings } = armed('Hyper Shot', [{ id: 'hyper-shot' }]);
  const counts = () => {
    const { stock } = statusOf(fighter, weapon);
    return [roundsLeft(fighter, weapon, stock), stock];
  };
  for (let shot = 0; shot < 11; shot += 1) strike();
  expect([counts(), warnings()]).toEqual([[0, 2], expect.stringContaining('Reload first')]);
  vitals.fired = {};
  expect(counts()).toEqual([2, 2]);
  for (let shot = 0; shot < 3; shot += 1) strike();
  vitals.fired = {};
  expect([counts(), warnings()]).toEqual([[0, 0], expect.stringContaining('No rounds left')]);
  expect(factsOf(weapon, weapon.specials)).toEqual(['40 Energy']);
});

test('a spent bomb is replaced, not reloaded', () => {
  const { fighter, weapon, strike, warnings } = armed(bomb.name, [], withDevice(bomb));
  strike();
  expect([statusOf(fighter, weapon).isDisposable, warnings()]).toEqual([true, expect.stringContaining('Replace it')]);
});

test('a broken device warns, spends nothing and leaves no condition', () => {
  const { fighter, vitals, strike, warnings } = armed(pistol.name, [], withDevice(pistol));
  strike();
  breakCopies(vitals, devicesInPlay(fighter)[0], 1);
  strike();
  expect([devicesInPlay(fighter)[0].left, vitals.conditions]).toEqual([9, undefined]);
  expect(warnings()).toContain('broken');
  expect(['device-a/0', 'device-gone/0'].map((weapon) => isFelt(fighter, { name: 'Jam', weapon }))).toEqual([
    true,
    false,
  ]);
});

test.each([true, false])('a device’s modifiers end with its duration (after a use: %s)', (isUsed) => {
  const duration = dataOf(rules).designs.parts.duration.find(({ lasts }) => lasts?.period === 'minute');
  const design = { id: 'invention', duration: duration.id, effects: [{ id: 'armour-class' }] };
  const { fighter, vitals } = armed('', [], withDevice(design));
  const [one] = devicesInPlay(fighter);
  if (isUsed) activate(rules, vitals, one);
  switchBonuses(vitals, one, true);
  nextRound(fighter, vitals);
  expect(vitals.switches).toHaveLength(1);
  playOn(fighter, vitals, duration.lasts.count, 'minute');
  expect([vitals.switches, stateOf(vitals).running]).toEqual([[], []]);
});

test('a drone attacks only when it is out, whole and cool', () => {
  const { vitals, strike, warnings } = armed('Pulse', [{ id: 'drones' }], { drones: [{ id: 'hijacker', key: 'h' }] });
  const set = (now) => (stateIn(vitals).drones = { 'h/0': now });
  expect(warnings()).toContain('is stowed');
  set({ stance: 'active', lifeLost: 999 });
  expect(warnings()).toContain('is down');
  set({ stance: 'active', shieldLost: 999 });
  expect(warnings()).toContain('out of the fight');
  set({ stance: 'active' });
  expect(warnings()).toBe('');
  strike();
  expect(warnings()).toMatch(/^Ready in/);
});

test('T71: Jolt and an Unstoppable blade ignore armour, and a gunblade’s bolt does not', () => {
  const blade = { id: 'tech-blade', level: 4, branches: ['unstoppable'], uniques: ['gunblade'] };
  const met = (name, situation = {}) => {
    const { attack } = armed(name, [{ id: 'jolt' }, blade]);
    const [blow] = hitting({ ...attack, situation, defender: typedDefender(rules, { armour: 6, barrier: 500 }) }, 100)
      .damage.blows;
    return [blow.armour.total, blow.stopped];
  };
  expect([met('Jolt'), met('Tech Blade')]).toEqual([
    [0, false],
    [0, false],
  ]);
  expect([met('Jolt', { armourHolds: true })[0], met('bolt')[0]]).toEqual([6, 6]);
});

test.each([
  ['Flux Point I', { level: 1 }, [0, 0, -40]],
  ['Flux Point III', { level: 3 }, [0, 0, 0]],
  ['Improved', { level: 4, branches: ['improved'] }, [0, 0, 0]],
  ['Area', { level: 4, branches: ['area'] }, [0, 0, -40]],
])('T34: what half, 3/4 and 9/10 cover cost %s', (name, learnt, penalties) => {
  const { attack } = armed(name, [{ id: 'flux-point', ...learnt }]);
  const behind = (cover) => attackAbility({ ...attack, situation: { cover } }).total - attackAbility(attack).total;
  expect(rules.tables.combat.cover.map((row) => behind(row.id))).toEqual(penalties);
});

test('T74: Jolt hits with no die, and a Defence that reaches its save halves it', () => {
  const { attack, vitals } = armed('Jolt', [{ id: 'jolt', level: 3 }]);
  vitals.conditions = [{ name: 'Critical', amount: -90 }];
  function against(defence, situation = {}) {
    const made = { ...attack, situation, defender: typedDefender(rules, { defence: defence - 50, armour: 3 }) };
    const { damage, counter } = resolveAttack(made, { defence: plain(50) });
    return [damage.lifeLost.total, counter];
  }
  expect([
    against(119, { cover: 'nine-tenths' }),
    against(120),
    against(400),
    against(119, { armourHolds: true }),
  ]).toEqual([
    [40, undefined],
    [20, undefined],
    [20, undefined],
    [28, undefined],
  ]);
});

test('T73: a burst takes three rounds, from a Hyper Shot, a drone or a device', () => {
  const shot = armed('Hyper Shot', [{ id: 'hyper-shot', level: 4, branches: ['burst'] }]);
  const drone = armed('Machine pistol', [{ id: 'drones', level: 3 }], { drones: [{ id: 'drone-3', key: 'd' }] });
  const device = armed(pistol.name, [], withDevice({ ...pistol, fire: ['three-round-burst'] }));
  stateIn(drone.vitals).drones = { 'd/0': { stance: 'active' } };
  for (const { attack, strike, fighter, weapon } of [shot, drone, device]) {
    expect(qualityWith(attack, 'automatic').name).toBe('Burst');
    strike({ fire: 'burst' });
    expect(roundsLeft(fighter, weapon)).toBe(weapon.clip.total - 3);
  }
  expect(statusOf(shot.fighter, shot.weapon).stock).toBe(9);
  expect(qualityWith(armed('Hyper Shot', [{ id: 'hyper-shot', level: 3 }]).attack, 'automatic')).toBeUndefined();
});

test.each(['autonomous', 'standby'])('T44: a drone that is %s attacks at 120, whatever ails its owner', (stance) => {
  const drones = [{ id: 'drone-3', key: 'd' }];
  const { fighter, attack, vitals, strike } = armed('Machine pistol', [{ id: 'drones', level: 3 }], { drones });
  Object.assign(vitals, { takingFire: 2, conditions: [{ name: 'Critical', amount: -30 }] });
  stateIn(vitals).drones = { 'd/0': { stance } };
  const total = (situation) => resolveAttack({ ...attack, situation }, { defence: plain(50) })?.attack.total;
  expect([total({}), total({ cover: 'half' })]).toEqual([120, 80]);
  strike();
  const fallen = attackerOf({ ...fighter, vitals: { ...vitals, conditions: [{ name: 'Out', state: 'unconscious' }] } });
  expect([vitals.takingFire, warningsOf({ ...attack, attacker: fallen })]).toEqual([2, []]);
  stateIn(vitals).drones = { 'd/0': { stance: 'active' } };
  expect([total({}), attackAbility(attack).total]).toEqual([undefined, attack.weapon.attack.total - 50]);
});

test('T36: Sabotage lingers in an area, and not on one target', () => {
  const { fighter, vitals, strike } = armed('Sabotage', [{ id: 'sabotage' }]);
  expect(strike()).not.toContain('lasts');
  expect(stateOf(vitals).running).toBeUndefined();
  const form = formOf(findTechnique(rules, 'sabotage'), 1, { characterLevel: 7 });
  oneUse({ ...fighter, dice: () => 1 }, vitals, form, { takes: {}, drain: 0 });
  expect(stateOf(vitals).running).toMatchObject([{ rounds: 3 }]);
});

test('T43: Deep holds a mech for a minute, which is 20 rounds', () => {
  const hacking = findTechnique(rules, 'combat-hacking');
  expect(roundsOf(rules, formOf(hacking, 4, { characterLevel: 7 }, hacking.branches.slice(0, 1)), 'mech')).toBe(20);
  const { own, text } = techniqueFigures(rules, hacking.id, 4, { branch: 'deep' }).find(({ id }) => id === 'mech');
  expect([own.text, text]).toEqual(['1 minute', '20 rounds']);
});

test('T53: a drone’s Pulse II is a blast, as the technique is', () => {
  const { attack, weapon } = armed('Pulse II', [{ id: 'drones' }], { drones: [{ id: 'drone-3' }] });
  expect([isArea(attack), weapon.specials]).toMatchObject([true, [{ id: 'blast', amount: 1.5 }]]);
});
