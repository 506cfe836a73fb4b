import { describe, expect, test } from 'vitest';
import { randomCharacter } from '#core/advice/random.ts';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { apply } from '#play/apply.ts';
import { contender } from '#play/encounter/participant.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { beast, thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { fightOut, openingOf } from './fight.ts';
import { lineUps, simulate } from './simulate.ts';
import { added, emptyTally } from './tally.ts';

const hero = (seed, level = 1) => ({ sheet: derive(rules, randomCharacter(rules, { level }, seededDice(seed))) });
const foe = (creature, more) => ({ sheet: creatureSheet(rules, creature), ...more });
const side = (name, all) =>
  all.map(({ sheet, ...more }, at) => ({
    rules,
    sheet,
    entry: { id: `${name}-${at}`, name: `${name} ${at}`, side: name, vitals: {}, ...more },
  }));
const fight = (party, foes) => [...side('party', party), ...side('opponents', foes)];
const runs = (entrants, to, seed = 7) => simulate(entrants, { from: 0, to }, seed);
const sum = (counts) => counts.reduce((all, one) => all + one, 0);

function watched(entrants, seed) {
  const commands = [];
  const [order] = lineUps(entrants);
  return { order, commands, ...fightOut(order, seed, (command) => commands.push(command)) };
}

const group = { id: 'gang', name: 'Thugs' };
const party = [hero(1), hero(2), hero(3, 3), hero(4, 5)];
const ambush = fight(party, [
  ...[1, 2, 3, 4].map(() => foe(thug, { group })),
  foe(beast, { hidden: true }),
  hero(5, 4),
]);

describe('a simulated fight, replayed through apply, leaves the same vitals', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const mixed = (seed) => [0, 1].map((at) => hero(seed * 10 + at, seed));
  test.each([1, 2, 3, 4, 5, 6])('with seed %i', (seed) => {
    const entrants = seed < 3 ? ambush : fight(mixed(seed), mixed(seed + 1));
    const { order, commands, encounter } = watched(entrants, seed);
    const builds = ({ id }) => order.find(({ entry }) => entry.id === id);
    const table = encounterTable(builds);
    const played = commands.reduce((state, command) => apply(table, state, stored(command)), stored(openingOf(order)));
    const vitalsIn = ({ fighters }) => stored(fighters.map((entry) => contender(entry, builds(entry)).vitals));
    expect(vitalsIn(encounter)).toEqual(vitalsIn(played));
    expect(played.log.some(({ text }) => text.includes('Hit for'))).toBe(true);
  });
});

test('a run is the same in any batch, and batches add up', () => {
  const whole = runs(ambush, 30);
  const batches = [0, 7, 8].map((from, at, all) => simulate(ambush, { from, to: all[at + 1] ?? 30 }, 7));
  expect(batches.reduce(added, emptyTally())).toEqual(whole);
  expect([whole.wins + whole.losses + whole.draws, sum(whole.rounds), sum(whole.lifeLost)]).toEqual([30, 30, 30]);
  expect(runs(ambush, 30, 8)).not.toEqual(whole);
});
