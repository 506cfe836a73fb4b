import { readFileSync } from 'node:fs';
import { randomCharacter } from '#core/advice/random.ts';
import { seededDice } from '#core/engine/dice.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { example } from './examples.ts';
import { rules } from './rules.ts';

export const fault = (name) => JSON.parse(readFileSync(new URL(`faults/${name}.json`, import.meta.url), 'utf8'));

const cycled = (count, things) =>
  Array.from({ length: count }, (_, index) => structuredClone(things[index % things.length]));
const every = (...kinds) => entriesOf(rules, ...kinds).map(({ id }) => ({ id }));
const withPicks =
  (list, ...kinds) =>
  (count) =>
    example({ levels: [{ [list]: cycled(count, every(...kinds)) }] });

/** The race and what picks grant count towards the limit of 1,000 too. */
const MOST_PICKS = 900;

function changed(level, choices) {
  return { ...randomCharacter(rules, { level, race: 'human', class: 'operative' }, seededDice(1)), ...choices };
}

/** Characters that break the rules ever more widely. Each is made to a size, up to the `most` that a file may hold. */
export const OVERGROWN = [
  {
    name: 'technology',
    most: 1000,
    of(count) {
      const character = fault('tech-400');
      return { ...character, technology: cycled(count, character.technology) };
    },
  },
  { name: 'gear', most: 1000, of: (count) => example({ gear: cycled(count, every('weapon', 'armour', 'equipment')) }) },
  {
    name: 'fitted guns',
    most: 1000,
    of: (count) => example({ gear: cycled(count, [{ id: 'heavy-pistol', technology: [{ id: 'massive-calibre' }] }]) }),
  },
  { name: 'genes', most: MOST_PICKS, of: withPicks('genetics', 'gene') },
  { name: 'splices', most: MOST_PICKS, of: withPicks('splices', 'splice') },
  { name: 'heritage', most: MOST_PICKS, of: withPicks('heritage', 'heritage') },
  { name: 'training', most: MOST_PICKS, of: withPicks('training', 'module', 'package') },
  {
    name: 'levels after a change of race',
    most: 50,
    of(count) {
      const character = fault('level50-race-changed');
      return { ...character, levels: character.levels.slice(0, count) };
    },
  },
  { name: 'levels after a change of class', most: 50, of: (level) => changed(level, { class: { id: 'scientist' } }) },
];
