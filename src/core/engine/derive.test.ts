import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test, vi } from 'vitest';
import { appendAt, lowerLevel, raiseLevel, readAt, setPoints, writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import { readCharacter } from '#documents/exchange/read-character.ts';
import { writeCharacter } from '#documents/exchange/write-character.ts';
import { anyCharacter, anyGear, anyPickFor, check, oddCharacter } from '#testing/arbitraries.ts';
import { legalCases } from '#testing/cases.ts';
import { errorsOf, example, pick, picks, times } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { derive } from './derive.ts';

vi.setConfig({ testTimeout: 120_000 });

const everyCharacter = fc.oneof(anyCharacter, oddCharacter);
const sum = (lines) => lines.reduce((total, { amount }) => total + amount, 0);

/** Everything in a sheet that does not add up, is no number, or shows a program's word to a player. */
function flawsIn(sheet) {
  const flaws = [];
  const seen = new Set();
  const visit = (node, key) => {
    if (typeof node === 'number' && !Number.isFinite(node)) flaws.push(`${key} is ${node}`);
    if (typeof node === 'string' && /undefined|NaN|\[object|native code|∞/.test(node)) flaws.push(node);
    if (typeof node !== 'object' || node === null || seen.has(node)) return;
    seen.add(node);
    if (node.lines && sum(node.lines) !== node.total) flaws.push(`the lines of ${node.name}`);
    if (node.charges && sum(node.charges) !== node.spent) flaws.push(`the charges of ${node.name}`);
    for (const [inner, value] of Object.entries(node)) visit(value, inner);
  };
  visit(sheet, 'sheet');
  return flaws;
}

test('every number is finite, and its lines add up to it', () => {
  check(
    fc.property(everyCharacter, (character) => {
      expect(flawsIn(derive(rules, character))).toEqual([]);
    }),
    200,
  );
  expect(legalCases.flatMap(({ character }) => flawsIn(derive(rules, character)))).toEqual([]);
});

test('the credits charged for gear are the prices on its lines', () => {
  check(
    fc.property(anyCharacter, (character) => {
      const { gear, technology, budgets } = derive(rules, character);
      const lines = [...gear, ...gear.flatMap((line) => line.technology), ...technology];
      const charged = budgets.credits.charges.filter(({ level }) => level === undefined);
      expect(sum(charged)).toBe(sum(lines.map(({ price }) => ({ amount: price.total }))));
    }),
  );
});

test('every problem is a sentence, and has a step', () => {
  check(
    fc.property(everyCharacter, (character) => {
      for (const { message, step, path, subject } of derive(rules, character).problems) {
        expect(message).toMatch(/^[A-Z\d“].*\.$/);
        // The log is for what no other step edits.
        expect(step === 'log').toBe(
          path[2] === 'adjustments' || (subject === 'level' && path.length === 2 && path[0] === 'levels'),
        );
      }
    }),
  );
});

test('adding something and removing it again changes nothing', () => {
  const additions = fc.oneof(
    ...Object.entries(anyPickFor)
      .filter(([list]) => list !== 'race' && list !== 'class')
      .map(([list, picked]) => fc.tuple(fc.constant(list), picked)),
    fc.tuple(fc.constant('gear'), anyGear),
  );
  check(
    fc.property(anyCharacter, additions, fc.nat(), (character, [list, added], at) => {
      const path = ['advantages', 'disadvantages', 'gear'].includes(list)
        ? [list]
        : ['levels', at % character.levels.length, list];
      const before = derive(rules, character);
      const more = produce(character, (draft) => appendAt(draft, path, added));
      derive(rules, more);
      const after = produce(more, (draft) => writeAt(draft, [...path, readAt(more, path).length - 1], undefined));
      expect(after).toEqual(character);
      expect(derive(rules, after)).toEqual(before);
    }),
  );
});

test('buying points or a level and giving them back changes nothing', () => {
  check(
    fc.property(anyCharacter, fc.constantFrom(...rules.skills), (character, { id }) => {
      const after = produce(character, (draft) => {
        const points = draft.levels[0].abilities?.[id] ?? 0;
        setPoints(draft, 0, id, points + 5);
        setPoints(draft, 0, id, points);
        raiseLevel(draft);
        lowerLevel(draft);
      });
      expect(after).toEqual(character);
    }),
  );
});

test.each(['race', 'class'])('changing %s from A to B and back gives A', (key) => {
  check(
    fc.property(anyCharacter, anyPickFor[key], (character, other) => {
      const before = derive(rules, character);
      const changed = produce(character, (draft) => writeAt(draft, [key], other));
      derive(rules, changed);
      const after = produce(changed, (draft) => writeAt(draft, [key], character[key]));
      expect(after).toEqual(character);
      expect(derive(rules, after)).toEqual(before);
    }),
    30,
  );
});

test('export then import gives the same character', () => {
  check(
    fc.property(everyCharacter, (character) => {
      expect(readCharacter(writeCharacter(character))).toEqual({ character });
    }),
  );
});

const full = (thing) => times(LIMITS.listEntries, thing);
const everyLevel = (level) => ({ levels: times(LIMITS.levels, level) });
const names = Array.from({ length: LIMITS.listEntries }, (_, index) => `s${index}`);

test.each([
  ['one gene on every level', everyLevel({ genetics: full(pick('increased-speed')) })],
  ['unknown picks on every level', everyLevel({ training: full(pick('constructor')) })],
  ['adjustments on every level', everyLevel({ adjustments: full({ target: 'constitution', amount: 1 }) })],
  ['long lists of options', { levels: [{ genetics: times(200, pick('genetic-memory', { skills: names })) }] }],
  ['technology on every item', { gear: times(80, { id: 'smg', technology: full(pick('thermal-sink')) }) }],
  ['a thousand weapons', { gear: full(pick('smg')) }],
  [
    'a thousand doublings',
    {
      disadvantages: times(999, pick('sensitive-system')),
      levels: [{ abilities: { 'genetic-potential': LIMITS.number } }],
    },
  ],
  ['a size of "Infinity"', { advantages: [pick('uncommon-size', { amount: 'Infinity' })] }],
  [
    'a characteristic called "constructor"',
    { disadvantages: [pick('reduced-attribute', { characteristic: 'constructor' })] },
  ],
])('a file with %s is derived', (_, choices) => {
  const { character } = readCharacter(JSON.stringify(example(choices)));
  expect(flawsIn(derive(rules, character))).toEqual([]);
});

test('picks past the thousandth are reported once, and do nothing', () => {
  const sheet = derive(
    rules,
    example({ levels: [{ heritage: full(pick('genetic-recombination')), genetics: picks('alacrity') }] }),
  );
  expect(errorsOf(sheet)).toEqual(['too-many picks', 'overspent heritage-points']);
  expect(sheet.values.movement.total).toBe(5);
});
