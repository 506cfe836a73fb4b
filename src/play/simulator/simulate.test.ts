import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomCharacter } from '#core/advice/random.ts';
import { EMPTY_SHELF, rulesFor } from '#core/character/own-rules.ts';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { apply } from '#play/apply.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { contender } from '#play/encounter/participant.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { readBestiary, withModules } from '#systems/read-packs.ts';
import { modulesFor } from '#systems/registry.ts';
import { built } from '#testing/encounters.ts';
import { freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { beast, thug } from '#testing/creatures.ts';
import { book, rules } from '#testing/rules.ts';
import { LEFT_OUT, MOST_ROUNDS, REINFORCEMENTS_ROUND, TACTICS } from './assumptions.ts';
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

const afloat = (ship, more) => {
  const { machine } = shipRecruit(ship);
  return { sheet: built({ machine }).sheet, machine, ...more };
};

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

  function replay(entrants, seed) {
    const { order, commands, encounter } = watched(entrants, seed);
    const builds = ({ id }) => order.find(({ entry }) => entry.id === id);
    const table = encounterTable(builds);
    const played = commands.reduce((state, command) => apply(table, state, stored(command)), stored(openingOf(order)));
    const vitalsIn = ({ fighters }) => stored(fighters.map((entry) => contender(entry, builds(entry)).vitals));
    expect(vitalsIn(encounter)).toEqual(vitalsIn(played));
    return played.log.map(({ text }) => text).join();
  }

  test.each([1, 2, 3, 4])('with seed %i', (seed) => {
    expect(replay(seed < 3 ? ambush : fight(mixed(seed), mixed(seed + 1)), seed)).toContain('Hit for');
  });

  test('with ships, one of them with someone aboard', () => {
    const crewed = [afloat(freighter), { ...party[0], aboard: 'party-0' }];
    const log = replay(fight(crewed, [afloat(starfighter), afloat(starfighter), foe(thug)]), 1);
    expect(log).toMatch(/party 0 \(Medium MG\) attacks/);
  });

  test('with the optional modules', async () => {
    const character = JSON.parse(readFileSync('src/documents/samples/v1-modules.json', 'utf8'));
    const own = rulesFor(await withModules(book, modulesFor(character)), character, EMPTY_SHELF);
    const built = { rules: own, sheet: derive(own, character) };
    const entrants = fight([party[0]], [party[0], foe(thug)]).map((one, at) => (at < 2 ? { ...one, ...built } : one));
    expect(built.sheet.modules.length).toBeGreaterThan(0);
    expect(replay(entrants, 1)).toContain('attacks');
  });

  test('with each creature of the bestiary', { tags: 'slow' }, () => {
    const all = readBestiary();
    for (const [at, one] of all.entries())
      expect(replay(fight([foe(one)], [foe(all[(at + 1) % all.length])]), at)).toContain('attacks');
  });
});

test('a run is the same in any batch, and batches add up', () => {
  const whole = runs(ambush, 30);
  const batches = [0, 7, 8].map((from, at, all) => simulate(ambush, { from, to: all[at + 1] ?? 30 }, 7));
  expect(batches.reduce(added, emptyTally())).toEqual(whole);
  expect([whole.wins + whole.losses + whole.draws, sum(whole.rounds), sum(whole.lifeLost)]).toEqual([30, 30, 30]);
  expect(runs(ambush, 30, 8)).not.toEqual(whole);
});

describe('a mirror match is even', () => {
  const lead = ({ wins, losses }) => Math.abs(wins - losses) / Math.sqrt(wins + losses);
  test('between characters, one against one and two against two', () => {
    expect(lead(runs(fight([party[2]], [party[2]]), 400))).toBeLessThan(3);
    expect(lead(runs(fight(party.slice(2), party.slice(2)), 200))).toBeLessThan(3);
  });

  test('since each side is listed first, and so wins the ties, in every other run', () => {
    const entrants = fight([foe(thug)], [foe(thug)]);
    expect(lineUps(entrants).map(([first]) => first.entry.side)).toEqual(['party', 'opponents']);
    expect(runs(entrants.toReversed(), 50)).toEqual(runs(entrants, 50));
    // Whoever acts first wins.
    const killer = foe({ ...thug, life: 1, attack: 300, defence: 0, attacks: [{ name: 'Bite', damage: 100 }] });
    expect(lead(runs(fight([killer], [killer]), 4000))).toBeLessThan(3);
  });
});

describe('the tactics', () => {
  const wall = foe({ ...thug, life: 9000, attack: 0, defence: 0, attacks: [] });
  const giant = foe({ ...thug, life: 9000, initiative: 500, attack: 400, attacks: [{ name: 'Fist', damage: 900 }] });
  const sent = (commands, type) => commands.filter((one) => one.type === type);
  const strikesBy = (commands, id) => sent(commands, 'strikes.make').filter(({ args }) => args[0] === id);

  test('a fight that nobody can win is a draw at the last round', () => {
    const { draws, rounds } = runs(fight([wall], [wall]), 2);
    expect([draws, rounds[MOST_ROUNDS]]).toEqual([2, 2]);
  });

  test('the weapon that does most is used, as often as the stat block says', () => {
    const attacks = [10, 40, 20].map((damage) => ({ name: 'Claw', damage }));
    const { commands } = watched(fight([foe({ ...thug, life: 9000, attacks, attacksPerRound: 2 })], [wall]), 1);
    const weapons = strikesBy(commands, 'party-0').map(({ args }) => args[2]);
    expect(new Set(weapons)).toEqual(new Set(['attack/2']));
    expect(weapons.length).toBe(2 * MOST_ROUNDS);
  });

  test('an empty gun is reloaded before it is fired, and a jammed one is put aside', () => {
    const first = (vitals) => watched(fight([foe(thug, { vitals })], [wall]), 1).commands;
    const own = first({ fired: { 'attack/1': 999 } }).filter(({ fighter, args }) => (fighter ?? args[0]) === 'party-0');
    expect(own.map(({ type }) => type).find((type) => type !== 'rounds.declare')).toBe('supplies.reload');
    const jammed = first({ conditions: [{ uid: 'a', name: 'Jam', weapon: 'attack/1' }] });
    expect(strikesBy(jammed, 'party-0').map(({ args }) => args[2])).not.toContain('attack/1');
  });

  test('a grenade is thrown only in place of bare hands', () => {
    const attacks = [{ weapon: 'frag-grenade', quantity: 2 }, { weapon: 'light-pistol' }];
    const first = (vitals) =>
      strikesBy(watched(fight([foe({ ...thug, attacks }, { vitals })], [wall]), 1).commands, 'party-0')[0].args[2];
    expect(first({})).toBe('attack/2');
    expect(first({ conditions: [{ uid: 'a', name: 'Jam', weapon: 'attack/2' }] })).toBe('attack/1');
  });

  test('reinforcements come in their round, or once the rest have fallen', () => {
    const roundOfReveal = (entrants) => {
      const { commands } = watched(entrants, 1);
      const before = commands.slice(0, commands.indexOf(sent(commands, 'cast.reveal')[0]));
      expect(JSON.stringify(before)).not.toContain('opponents-1');
      return sent(before, 'rounds.end').length + 1;
    };
    expect(roundOfReveal(fight([wall], [wall, foe(thug, { hidden: true })]))).toBe(REINFORCEMENTS_ROUND);
    expect(roundOfReveal(fight([giant], [foe(thug), foe(thug, { hidden: true })]))).toBe(2);
  });

  test('only what this fight does counts, and the fighters given are left as they were', () => {
    const entrants = fight(
      [foe(thug, { vitals: { lifeLost: 30 } }), foe(thug, { vitals: { lifeLost: 900 } })],
      [giant],
    );
    const before = structuredClone(entrants.map(({ entry }) => entry));
    const tally = runs(entrants, 10);
    expect(tally).toMatchObject({ losses: 10, withFall: 10, withDeath: 10 });
    expect(tally.members).toMatchObject([
      { fell: 10, died: 10, lifeLost: 400 },
      { fell: 0, died: 0, lifeLost: 0 },
    ]);
    expect(tally.lifeLost.at(-1)).toBe(10);
    expect(entrants.map(({ entry }) => entry)).toEqual(before);
  });

  test('a side with nobody standing has lost before the first round', () => {
    expect(runs(fight([wall], []), 3)).toMatchObject({ wins: 3, rounds: [3] });
  });

  test('are all in the manual', () => {
    const manual = readFileSync('docs/simulator.md', 'utf8').replaceAll(/\s+/g, ' ');
    expect([...TACTICS, ...LEFT_OUT].filter((sentence) => !manual.includes(sentence))).toEqual([]);
  });
});

test('an attack that rolls as it goes comes out as one that was given those dice', () => {
  const fighters = [...party, foe(thug), foe(beast)].map(({ sheet }) => ({ name: 'A', rules, sheet, vitals: {} }));
  let checks = 0;
  for (let seed = 0; seed < 200; seed += 1) {
    const [attacker, defender] = [fighters[seed % 6], fighters[seed % 5]];
    const { weapons } = attacker.sheet;
    const attack = attackOf(rules, { weapon: weapons[seed % weapons.length].key, situation: {} }, attacker, defender);
    const outcome = resolveAttack(attack, {}, seededDice(seed));
    const calls = outcome.checks.flatMap(({ dice }) => dice);
    const totals = Object.fromEntries(calls.map(({ id, total }) => [id, total]));
    expect(resolveAttack(attack, { attack: outcome.die, defence: outcome.defenceDie, checks: totals })).toEqual(
      outcome,
    );
    checks += calls.length;
  }
  expect(checks).toBeGreaterThan(30);
});

describe('a ship', () => {
  const firstRound = (ship, vitals = {}) => {
    const { commands } = watched(fight([afloat(ship, { vitals })], [afloat(starfighter)]), 3);
    return commands
      .slice(
        0,
        commands.findIndex(({ type }) => type === 'rounds.end'),
      )
      .flatMap(({ type, args }) =>
        type === 'supplies.reload' ? `reload ${args[0]}` : args[0] === 'party-0' ? args[2] : [],
      );
  };

  test('fires each manned gun, or reloads it, and strikes with its hull if it has none', () => {
    expect(firstRound(freighter)).toEqual(['hmg', 'mg']);
    expect(firstRound(freighter, { fired: { hmg: 1000 } })).toEqual(['reload hmg', 'mg']);
    expect(firstRound(freighter, { ship: { damage: { modules: { dorsal: {} } } } })).toEqual(['mg']);
    const modules = freighter.modules.filter(({ weapon }) => !weapon);
    expect(firstRound({ ...freighter, modules })).toEqual(['hull']);
    expect(firstRound({ ...freighter, modules: [] })).toEqual([]);
    expect(firstRound({ ...starfighter, pilot: undefined })).toEqual([]);
  });

  test('that is still flying when the rounds run out wins by the share of life that it has kept', () => {
    const unarmed = afloat({ ...starfighter, frame: 'freighter', pilot: undefined });
    const outcomes = [
      [afloat(freighter), unarmed],
      [unarmed, afloat(freighter)],
      [unarmed, unarmed],
    ].map(([own, other]) => watched(fight([own], [other]), 1));
    expect(outcomes.map(({ winner }) => winner)).toEqual(['party', 'opponents', undefined]);
    expect(outcomes.map(({ rounds }) => rounds)).toEqual([MOST_ROUNDS, MOST_ROUNDS, MOST_ROUNDS]);
  });

  test('outguns people on foot', () => {
    expect(runs(fight([afloat(starfighter)], [foe(thug), foe(thug), foe(thug)]), 20).wins).toBe(20);
  });
});
