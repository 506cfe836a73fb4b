import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '#core/advice/edit.ts';
import { randomCharacter } from '#core/advice/random.ts';
import { readyMade } from '#core/advice/ready-made.ts';
import { derive } from '#core/engine/derive.ts';
import { describeEntry } from '#core/engine/describe/effects.ts';
import { seededDice } from '#core/engine/dice.ts';
import { withHomebrew } from '#core/rules/homebrew.ts';
import { FIGURES } from '#systems/gear/scopes.ts';
import { check } from '#testing/arbitraries.ts';
import { book, rules } from '#testing/rules.ts';
import { allOfKind, blankDraft } from './draft.ts';
import { give } from './try-on.ts';
import { FLAGS, KINDS } from './words.ts';

const kinds = Object.keys(KINDS);
const oneOf = (...values) => fc.constantFrom(...values);
const record = (model, ...requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const packOf = (entries) => ({ id: 'p', entries });

const number = oneOf(0, 1, -1, 7, -10_000_000, 10_000_000);
const graded = fc.oneof(number, fc.array(number, { minLength: 1, maxLength: 3 }));
const entryId = fc.oneof(oneOf(...kinds.map((kind) => `p.${kind}`)), oneOf(...rules.entries.keys()));
const value = fc.oneof(oneOf(...rules.values.keys()), oneOf('strength', 'intelligence', 'wear-armour', 'p.skill'));
const choice = fc.oneof(value, oneOf('constructor', 'self', 'cost', 'host', 'damage', 'skills', 'characteristics'));
const place = fc.oneof(
  record({ to: fc.oneof(value, oneOf(...rules.groups.keys()), oneOf('chosen:a')) }, 'to'),
  record({ to: fc.oneof(value, oneOf('module', 'skills', 'gene', 'chosen:a')), on: oneOf('cost') }, 'to', 'on'),
  record(
    { to: oneOf(...FIGURES.keys(), 'cut', 'chosen:a'), on: oneOf('host', 'attached', 'armour', 'weapon', 'chosen:a') },
    'to',
    'on',
  ),
);
const scale = oneOf(
  {},
  { perQuality: 10_000 },
  { per: 'option', of: 'a' },
  ...['level', 'level-without-class-bonus', 'copy', 'copy-after-first'].map((per) => ({ per })),
  ...['modifier', 'score'].flatMap((per) => ['strength', 'chosen:a'].map((of) => ({ per, of }))),
);
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const scope = record({ on: oneOf('host', 'weapon', 'armour', 'cost', 'chosen:a') });
const effect = fc.oneof(
  merged(record({ add: graded, group: oneOf('g'), onlyBelow: oneOf(5) }, 'add'), place, scale),
  merged(record({ note: oneOf('{n} {a} {constructor} {b}'), amount: graded }, 'note'), fc.oneof(place, scope), scale),
  merged(
    fc.oneof(
      record({ multiply: oneOf(0, 0.001, 10) }, 'multiply'),
      record({ set: number }, 'set'),
      record({ atLeast: graded }, 'atLeast'),
    ),
    place,
  ),
  merged(record({ flag: oneOf(...Object.keys(FLAGS)) }, 'flag'), scope),
  merged(
    record({ special: oneOf(...allOfKind(rules, 'special').map(({ id }) => id)), amount: graded }, 'special'),
    scope,
  ),
  record({ grant: entryId, options: record({ a: choice }), extra: oneOf(0, 10) }, 'grant'),
);
const option = record(
  {
    label: oneOf('A'),
    from: oneOf('characteristics', 'skills', 'fields', 'text', 'gear', 'pieces', 'weapon-classes', [-5, 'strength']),
    count: oneOf(2, 10),
    default: oneOf('strength', 'constructor'),
    governedBy: oneOf('a', 'constructor'),
    maxEach: oneOf(1),
    separates: fc.boolean(),
  },
  'label',
  'from',
);
const need = fc.oneof(
  record({ has: entryId, sameItem: fc.boolean() }, 'has'),
  record({ value, atLeast: graded, perGrade: oneOf(-10_000, 10_000) }, 'value'),
  record({ masteryIn: value }, 'masteryIn'),
  record({ rolled: fc.oneof(value, oneOf('chosen:a')), atLeast: number }, 'rolled', 'atLeast'),
);
const common = record(
  {
    effects: fc.array(effect, { maxLength: 4 }),
    options: record({ a: option }, 'a'),
    requires: fc.array(fc.oneof(need, record({ not: need }, 'not')), { maxLength: 2 }),
    cost: oneOf(0, 10_000, [0], [3, 1]),
    max: oneOf(2, 'any'),
    tags: oneOf(['shield'], ['power-source'], ['bare-hands'], ['automatic', 'constructor']),
  },
  'effects',
  'options',
);
/** Each starts from a blank or from one of the book's, with every key that its kind has. */
const entryOf = (kind) =>
  merged(
    oneOf(...allOfKind(rules, kind), blankDraft(rules, kind)),
    kind === 'skill' ? record({ groups: oneOf(['characteristics'], ['potentials']) }) : common,
    oneOf({ id: `p.${kind}`, name: kind, summary: kind, gradeNames: undefined }),
  ).map((entry) => JSON.parse(JSON.stringify(entry)));

function nonFinite(sheet) {
  const found = [];
  JSON.stringify(sheet, (key, part) => {
    if (typeof part === 'number' ? !Number.isFinite(part) : typeof part === 'string' && /NaN|Infinity|∞/.test(part))
      found.push(key);
    return part;
  });
  return found;
}

/** A ready-made character with all that joined the rules, twice over. */
function withAll(joined, sample, entries) {
  return edited(sample, (draft) => {
    for (const entry of [...entries, ...entries]) give(joined, draft, entry, 2);
  });
}

test('no well-formed homebrew makes derive throw or give a number that is not finite', () => {
  let tried = 0;
  const samples = oneOf(...readyMade(rules).map(({ character }) => character));
  check(
    fc.property(fc.tuple(...kinds.map(entryOf)), samples, choice, (raw, sample, chosen) => {
      const joined = withHomebrew(book, [packOf(raw)]);
      const entries = raw.flatMap(({ id }) => joined.entries.get(id) ?? joined.values.get(id) ?? []);
      tried += entries.length;
      const character = withAll(joined, sample, entries);
      const oddlyChosen = JSON.parse(JSON.stringify(character), (key, part) =>
        key === 'options' ? { ...part, a: chosen } : part,
      );
      for (const one of [character, oddlyChosen]) expect(nonFinite(derive(joined, one))).toEqual([]);
      expect(nonFinite(entries.map((entry) => describeEntry(joined, entry)))).toEqual([]);
    }),
    40,
  );
  expect(tried).toBeGreaterThan(200);
});

test('multipliers that stack without end still give a number', () => {
  const effects = Array.from({ length: 60 }, () => ({ multiply: 10, to: 'life-points' }));
  const entries = [1, 2, 3, 4, 5, 6].map((n) => ({
    kind: 'advantage',
    id: `p.${n}`,
    name: 'Big',
    summary: 'Big',
    effects,
  }));
  const joined = withHomebrew(book, [packOf(entries)]);
  const sheet = derive(joined, withAll(joined, readyMade(rules)[0].character, entries));
  expect(sheet.values['life-points'].total).toBe(Number.MAX_SAFE_INTEGER);
});

test('a homebrew race and class can be filled in at random, and are legal', () => {
  const made = (kind, more) => ({ ...blankDraft(rules, kind), id: `p.${kind}`, name: kind, summary: kind, ...more });
  const joined = withHomebrew(book, [packOf([made('race'), made('class', { archetypes: ['military'] })])]);
  const sheet = derive(joined, randomCharacter(joined, { race: 'p.race', class: 'p.class' }, seededDice(1)));
  expect([sheet.title, sheet.legal]).toEqual(['race class', true]);
});
