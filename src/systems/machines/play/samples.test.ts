import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { fighterIn } from '#play/alone.ts';
import { readEncounter } from '#play/encounter/encounter.ts';
import { contender } from '#play/encounter/participant.ts';
import { playRecord } from '#play/play-record.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { readinessOf, roundsLeft } from '#play/weapons.ts';
import { built } from '#testing/encounters.ts';
import { rules } from '#testing/rules.ts';
import { hostedFighter } from './hosting.ts';

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/${name}.json`, 'utf8'));
const encounter = sample('v4-encounter');
const [entry] = encounter.fighters;
const hangar = { name: '', rules, sheet: derive(rules, entry.machine.file) };
const shipIn = (record) => hostedFighter(fighterIn(record, hangar), entry.machine.uid);

function figuresOf(ship) {
  const [, hmg, mg] = ship.sheet.weapons;
  return [
    lifeLeft(ship),
    shieldLeft(ship),
    roundsLeft(ship, hmg),
    readinessOf(ship, mg),
    ship.sheet.ship.sublight.total,
  ];
}

test('the frozen samples of a ship in play open whole', () => {
  const record = sample('v1-ship-play');
  expect([readEncounter(encounter), playRecord.parse(record)]).toEqual([{ data: encounter }, record]);
  // Sub-light 0.5, less 0.2 for the damage and with 0.1 of rerouted power.
  for (const ship of [contender(entry, built(entry)), shipIn(record)])
    expect(figuresOf(ship)).toEqual([2475, 750, 11, undefined, 40]);
});

test('a machine’s damage from before it could fight opens whole, and its damaged modules now count', () => {
  const damage = { lifeLost: 300, shieldLost: 250, fired: { hmg: 5 }, damaged: ['engine', 'tail'] };
  expect(figuresOf(shipIn({ vitals: { machines: { freighter: damage } } }))).toEqual([2475, 750, 11, undefined, 40]);
});
