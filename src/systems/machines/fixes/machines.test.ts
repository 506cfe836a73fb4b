import fc from 'fast-check';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { check } from '#testing/arbitraries.ts';
import { example, picks } from '#testing/examples.ts';
import { anyRobot } from '#testing/robots.ts';
import { rules } from '#testing/rules.ts';
import { anyShip, hangarOf, yacht, yachtWith } from '#testing/ships.ts';
import { edited } from '#core/advice/edit.ts';
import { fixesFor } from '#core/advice/fixes/fixes.ts';

const errorsIn = (character) => derive(rules, character).problems.filter(isError);

const robotWith = (choices) => ({ ...hangarOf(), robots: [{ name: 'Tin', frame: 'medium-frame', ...choices }] });

test.each([
  [hangarOf({ ...yacht, modules: [...yacht.modules, { id: 'facility' }] }), 'Trade 1 Lift Value for 1 slot'],
  [hangarOf(yachtWith(6, { size: 2 })), 'Give Fusion Reactor 3 slots'],
  [hangarOf({ ...yacht, crew: 6 }), 'Set the crew to 5'],
  [hangarOf({ ...yacht, quality: 5 }), 'Set the quality of Second Wind to standard'],
  [hangarOf(yacht, yacht), 'Raise the hangar’s credits to 1,092,000'],
  [hangarOf(yachtWith(5, { technology: picks('personal-shield', 'hud') })), 'Remove HUD from Second Wind'],
  [robotWith({ gear: picks('heavy-pistol') }), 'Add 1 Weapon System'],
  [robotWith({ gear: picks('heavy-pistol') }), 'Remove Heavy Pistol from Tin'],
  [
    robotWith({ ai: { check: rules.tables.robots.minds[0].check, abilities: { attack: 900 } } }),
    'Lower Attack to 40 points',
  ],
  [robotWith({ ai: { check: 80, abilities: { attack: 60 } } }), 'Make the AI at check 120'],
  [robotWith({ ai: { check: 80, characteristics: { power: 0 } } }), 'Set Power to 1'],
  [robotWith({ components: { 'pilot-compartment': 1 } }), 'Change to the Big Frame'],
  [robotWith({ panel: 'trapdoor' }), 'Remove Trapdoor from Tin'],
  [example({ robots: [{ frame: 'colossal-frame' }] }), 'Remove Colossal robot'],
  [example({ ships: [yacht] }), 'Remove Second Wind'],
])('case %# is mended in one click', (character, label) => {
  const fixes = fixesFor(rules, character, errorsIn(character)[0]);
  expect(fixes.map((fix) => fix.label)).toContain(label);
  for (const { recipe } of fixes) expect(errorsIn(edited(character, recipe))).toEqual([]);
});

test.each([
  ['ships', anyShip],
  ['robots', anyRobot],
])('every error of any %s has a fix, in plain words', (list, anyMachine) => {
  check(
    fc.property(anyMachine, fc.boolean(), (machine, isOwned) => {
      const character = { ...(isOwned ? example() : hangarOf()), [list]: [machine] };
      for (const error of errorsIn(character)) {
        const labels = fixesFor(rules, character, error).map(({ label }) => label);
        expect(labels.length, error.message).toBeGreaterThan(0);
        expect(labels.join()).not.toMatch(/undefined|NaN/);
      }
    }),
    list === 'ships' ? 30 : 12,
  );
});
