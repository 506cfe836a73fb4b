import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { hangarOf, yacht } from '#testing/ships.ts';
import { whereToMend } from './where-to-mend.ts';

function placeOf(subject, choices) {
  const sheet = derive(rules, { ...hangarOf(), hangar: undefined, ...choices });
  return whereToMend(
    rules,
    sheet,
    sheet.problems.find((problem) => problem.subject === subject),
  );
}

test('overspent credits lead to the latest charge', () => {
  const gear = [{ id: 'heavy-pistol', quantity: 900 }];
  expect(placeOf('credits', { gear })).toEqual({ step: 'gear', path: ['gear'] });
  const { step, path } = placeOf('credits', { ships: [{}, yacht] });
  expect([step, ...path.slice(0, 2)]).toEqual(['hangar', 'ships', 1]);
});

test('a hangar’s lead to the last machine that it could pay without, or else the dearest', () => {
  const fleet = { ships: [yacht, { frame: 'snub-fighter', name: 'Gnat' }], robots: [{ frame: 'medium-frame' }] };
  const { spent } = derive(rules, { ...hangarOf(), ...fleet }).budgets.credits;
  const short = (by) => placeOf('credits', { ...fleet, hangar: { credits: spent - by, techPoints: 1000 } });
  expect([1600, 30_000, 30_001, spent].map((by) => short(by).path.join())).toEqual([
    'robots,0',
    'ships,1',
    'ships,0',
    'ships,0',
  ]);
  expect(short(30_000)).toMatchObject({ step: 'hangar', name: 'Gnat', address: 'machine-snub-fighter-0' });
});

test('a cheap robot is not blamed for its owner’s guns', () => {
  const choices = { gear: [{ id: 'heavy-pistol', quantity: 900 }], robots: [{ frame: 'medium-frame' }] };
  expect(placeOf('credits', choices)).toEqual({ step: 'gear', path: ['gear'] });
});

test('tech points, slots and power lead to their machine too', () => {
  const modules = [{ id: 'splash-engine' }, { id: 'ship-tech-array', technology: [{ id: 'personal-shield' }] }];
  const choices = {
    hangar: { credits: 1e7, techPoints: 0 },
    ships: [{ frame: 'snub-fighter', name: 'Gnat', modules }, { frame: 'yacht' }],
  };
  for (const subject of ['tech-points', 'ship-slots', 'ship-power'])
    expect(placeOf(subject, choices).name).toBe('Gnat');
});
