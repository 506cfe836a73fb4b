import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { RandomWishes } from '#core/advice/random.ts';
import { conceptsFor } from '#core/advice/suggest/concepts.ts';
import { oneOf } from '#core/rules/format.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import { HIGHEST_SEED, wholeNumber } from './numbers.ts';

const MOST_CHARACTERS = 10_000;

export const RANDOM_USAGE = [
  'Usage: beyond-science random [--seed N] [--level N] [--count N --out DIR]',
  '',
  'Makes legal characters. The same seed and options always give the same files.',
  '',
  '  --out DIR       Write numbered files in DIR. Without it, one character is printed.',
  '  --count N       How many to make: 1 by default.',
  '  --seed N        A whole number from 0 up. Without it, one is chosen and reported.',
  '  --level N       Their level: 1 by default.',
  '  --race RACE     Their race, such as human or karran.',
  '  --class CLASS   Their class, such as scum or ace-pilot.',
  '  --concept NAME  Their concept, such as sniper or medic. It goes with any class.',
  '  --force         Replace files of the same name that hold something else.',
  '  -h, --help      Show this help.',
  '',
  'Exit status: 0 when every character was written, 2 otherwise.',
];

export interface RandomOptions {
  wishes: RandomWishes;
  seed: number;
  count: number;
  out?: string;
  force: boolean;
  help: boolean;
}

/** By id or by name, in any case. */
function idAmong(things: { id: string; name: string }[], what: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const found = things.find(({ id, name }) => [id, name.toLowerCase()].includes(text.toLowerCase()));
  if (found) return found.id;
  throw new Error(`There is no ${what} “${text}”. Choose ${oneOf(things.map(({ id }) => id))}.`);
}

/** Throws an error whose message is for the user. */
export function parseRandomOptions(rules: Rules, args: string[]): RandomOptions {
  const { values } = parseArgs({
    args,
    options: {
      out: { type: 'string' },
      count: { type: 'string', default: '1' },
      seed: { type: 'string', default: String(randomInt(1_000_000)) },
      level: { type: 'string', default: '1' },
      race: { type: 'string' },
      class: { type: 'string' },
      concept: { type: 'string' },
      force: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { out, force, help } = values;
  const wishes = {
    level: wholeNumber('level', values.level, 1, rules.settings.maxLevel),
    race: idAmong(entriesOf(rules, 'race'), 'race', values.race),
    class: idAmong(entriesOf(rules, 'class'), 'class', values.class),
    concept: idAmong(conceptsFor(rules), 'concept', values.concept),
  };
  const count = wholeNumber('count', values.count, 1, MOST_CHARACTERS);
  if (out === '' || (out === undefined && count > 1)) throw new Error('Name a folder for the files with --out.');
  return { wishes, count, out, force, help, seed: wholeNumber('seed', values.seed, 0, HIGHEST_SEED) };
}
