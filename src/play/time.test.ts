import { expect, test } from 'vitest';
import { sheetWith } from '#testing/examples.ts';
import { warden } from '#testing/robots.ts';
import { rules } from '#testing/rules.ts';
import { yachtWith } from '#testing/ships.ts';
import { lifeState } from './life.ts';
import { hostedFighter } from '#systems/machines/play/hosting.ts';
import { cellsOf } from './power.ts';
import { nextRound, rest } from './time.ts';

const fighterOf = (choices, vitals) => ({ name: 'Example', rules, sheet: sheetWith(choices), vitals });
const machinesOf = (owner) => owner.sheet.machines.map(({ uid }) => hostedFighter(owner, uid));
function after(fighter, pass, span?) {
  const vitals = structuredClone(fighter.vitals);
  pass(fighter, vitals, span);
  return { ...fighter, vitals };
}
const tough = { scores: { constitution: 8 } };
const shielded = (source) => ({ gear: [source], technology: [{ id: 'personal-shield' }] });

test.each([
  [{ count: 2, period: 'day' }, 30, 0],
  [{ count: 2, period: 'day', active: true }, 50, 6],
  [{ count: 4, period: 'hour' }, 67, 2],
  [{ count: 30, period: 'day' }, 0, 0],
])('Regeneration 2 over %j', (span, lifeLost, fatigueSpent) => {
  expect(after(fighterOf(tough, { lifeLost: 70, fatigueSpent: 6 }), rest, span).vitals).toMatchObject({
    lifeLost,
    fatigueSpent,
  });
});

test('a rest ends what is brief, lessens wounds and leaves the rest', () => {
  const conditions = [
    { name: 'Stunned', amount: -20, rounds: 3 },
    { name: 'Pain', amount: -60, fades: 5, fadesTo: -30, heals: true },
    { name: 'Graze', amount: -5, heals: true },
    { name: 'Cursed', amount: -10 },
  ];
  const { vitals } = after(fighterOf(tough, { conditions, takingFire: 3 }), rest, { count: 2, period: 'day' });
  expect(vitals.conditions.map(({ name, amount }) => `${name} ${amount}`)).toEqual(['Pain -20', 'Cursed -10']);
  expect(vitals.takingFire).toBeUndefined();
});

test('death comes at the threshold, and the dead do not heal', () => {
  const life = sheetWith(tough).values['life-points'].total;
  const at = (left) => fighterOf(tough, { lifeLost: life - left });
  expect([0, -1, -39, -40].map((left) => lifeState(at(left)))).toEqual(['alive', 'dying', 'dying', 'dead']);
  expect(after(at(-40), rest, { count: 9, period: 'day' }).vitals).toEqual(at(-40).vitals);
});

test('a shield regenerates only in a round without a hit', () => {
  const hit = after(fighterOf(shielded({ id: 'power-generator' }), { shieldLost: 35 }), nextRound);
  expect([hit, after(hit, nextRound)].map(({ vitals }) => vitals.shieldLost)).toEqual([35, 25]);
});

test('a shield on cells regenerates for as long as one runs', () => {
  const idle = fighterOf(shielded({ id: 'power-cell', quantity: 2 }), {
    shieldLost: 50,
    shieldLostBefore: 50,
    drawn: { 'power-cell/0': 19 },
  });
  expect(after(idle, nextRound).vitals).toMatchObject({ shieldLost: 50, drawn: { 'power-cell/0': 19 } });
  const drained = after(after({ ...idle, vitals: { ...idle.vitals, cellsRunning: 1 } }, nextRound), nextRound);
  expect(drained.vitals.shieldLost).toBe(40);
  expect(cellsOf(drained)).toMatchObject({ total: 20, left: 0, isPowered: false });
});

test('each machine keeps its own damage, and its shield regenerates', () => {
  const ship = yachtWith(5, { technology: [{ id: 'personal-shield' }] });
  const owner = fighterOf({ ships: [ship, ship], robots: [warden] }, {});
  owner.vitals.machines = { [owner.sheet.machines[1].uid]: { lifeLost: 9, shieldLost: 250 } };
  const { values } = machinesOf(owner)[0].sheet;
  expect(['piloting', 'defence', 'physical-resistance'].map((id) => values[id].roll?.open)).toEqual([
    96,
    96,
    undefined,
  ]);
  const later = machinesOf(after(after(owner, nextRound), nextRound));
  expect(later.map(({ vitals }) => [vitals.lifeLost, vitals.shieldLost])).toEqual([
    [undefined, undefined],
    [9, 150],
    [undefined, undefined],
  ]);
});

test('a ship keeps its damage when it is renamed', () => {
  const sailing = (name) => ({
    name: 'Owner',
    rules,
    vitals: { machines: { 'yacht/0': { lifeLost: 300 } } },
    sheet: sheetWith({ ships: [{ name, frame: 'yacht' }] }),
  });
  expect(['Old', 'New'].map((name) => machinesOf(sailing(name))[0].vitals.lifeLost)).toEqual([300, 300]);
});
