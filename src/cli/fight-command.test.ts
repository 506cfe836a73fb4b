import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { creatureFile } from '#systems/creatures/file.ts';
import { thug } from '#testing/creatures.ts';
import { example } from '#testing/examples.ts';
import { freighter, starfighter } from '#testing/ship-fights.ts';
import { hangarOf } from '#testing/ships.ts';
import { parseFightOptions } from './fight-options.ts';
import { readFighters } from './fighters.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'fight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, data) {
  writeFileSync(path.join(folder, name), JSON.stringify(data));
  return path.join(folder, name);
}
const ada = file('ada.json', example({ name: 'Ada' }));
const own = file('thug.json', creatureFile(thug));

function fight(...args) {
  const main = path.join(import.meta.dirname, 'main.ts');
  return spawnSync(process.execPath, ['--import', 'tsx', main, 'fight', ...args], { encoding: 'utf8' });
}

describe('the fight command', { tags: 'slow' }, () => {
  it('takes every ship of a hangar, and the bestiary’s', () => {
    const hangar = file('hangar.json', hangarOf(freighter, starfighter));
    const { status, stdout } = fight('--party', hangar, '--against', 'Snub Fighter', '--runs', '10');
    expect([status, stdout.split('\n')[0]]).toEqual([0, 'Honest Margin and Gadfly against Snub fighter']);
  });

  it('refuses an empty hangar', async () => {
    expect((await readFighters(file('empty.json', hangarOf()))).unreadable).toContain('no ship or robot');
  });

  it('prints the same five figures for the same seed, with one file on both sides', () => {
    const args = ['--party', ada, '--party', own, '--against', ada, '--against', own, '--runs', '50', '--json'];
    const { status, stdout } = fight(...args);
    const result = JSON.parse(stdout);
    expect([status, Object.keys(result)]).toEqual([0, ['wins', 'losses', 'draws', 'rounds', 'fallen']]);
    expect(result.wins + result.losses + result.draws).toBe(50);
    expect(fight(...args).stdout).toBe(stdout);
  });

  it('reports in words', () => {
    const { stdout } = fight('--party', ada, '--against', 'ravager', '--against', 'RAVAGER', '--runs', '5');
    expect(stdout).toContain('Ada against Ravager × 2\nDeadly, by 5 fights from seed 1.');
  });

  it('refuses too many fighters, and prints no result', () => {
    const foes = Array.from({ length: 60 }, () => ['--against', own]).flat();
    const stderr = 'A fight holds up to 60 fighters, and this one has 61.\n';
    expect(fight('--party', ada, ...foes, '--json')).toMatchObject({ status: 2, stdout: '', stderr });
  });
});

it.each([
  ['--party a', 'at least one foe'],
  ['--against a', 'at least one of the party'],
  ['--party a b --against c', 'before “b”'],
  ['--party a --against b --runs 0', 'from 1 to 100,000'],
  ['--party a --against b --seed 1.5', '--seed takes a whole number'],
  ['--party a --against b --campaign c --own-rules', 'not both'],
])('refuses %s', (line, message) => {
  expect(() => parseFightOptions(line.split(' '))).toThrow(message);
});

it('finds a character, a creature’s file, and a creature by its name', async () => {
  const found = await Promise.all([ada, own, 'street THUG'].map(readFighters));
  expect(found.map(({ bodies: [body] }) => body.character?.name ?? body.creature.id)).toEqual([
    'Ada',
    'thug',
    'street-thug',
  ]);
});

it.each([
  ['ravagr', 'no such creature in the bestiary. Did you mean ravager'],
  [path.join(folder, 'gone.json'), 'no such file or folder'],
  [folder, 'a folder, not a file'],
  [file('other.json', { a: 1 }), 'neither a Beyond Science character nor a creature'],
  [file('bad.json', creatureFile({ ...thug, life: 'much' })), 'life'],
])('says why %s cannot fight', async (who, message) => {
  expect((await readFighters(who)).unreadable).toContain(message);
});
