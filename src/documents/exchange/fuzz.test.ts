import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { LIMITS } from '#core/character/limits.ts';
import { derive } from '#core/engine/derive.ts';
import { makePdfInNode } from '#sheet/pdf/in-node.ts';
import { PAGE_IDS } from '#sheet/pdf/options.ts';
import { checkAsync, oddCharacter } from '#testing/arbitraries.ts';
import { rules } from '#testing/rules.ts';
import { linkTo } from './link.ts';
import { readCharacter, readCharacterFile } from './read-character.ts';
import { reportOf } from '#sheet/text/report.ts';
import { statBlock } from '#sheet/text/stat-block.ts';
import { verdict } from '#sheet/text/verdict.ts';
import { writeCharacter } from './write-character.ts';
import { outlineOf } from '#sheet/model/outline.ts';

vi.setConfig({ testTimeout: 120_000 });

const text = readFileSync(new URL('../samples/v1-every-key.json', import.meta.url), 'utf8');
const link = await linkTo('https://example.com/', JSON.parse(text));

const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'hasOwnProperty', 'toJSON', 'then'];
const builtIns = () =>
  [Object, Object.prototype, Array.prototype, Function.prototype].map((one) => Object.getOwnPropertyDescriptors(one));
const pristine = builtIns().map((one) => Object.entries(one));
afterEach(() => expect(builtIns().map((one) => Object.entries(one))).toEqual(pristine));

function placesIn(value, way = []) {
  if (typeof value !== 'object' || value === null) return [way];
  return [way, ...Object.keys(value).flatMap((key) => placesIn(value[key], [...way, key]))];
}

const oddText = fc.oneof(fc.constantFrom(...INHERITED, '', '\u001B[2J\u202E', '\uD800'), fc.string({ unit: 'binary' }));
const oddNumber = fc.constantFrom(0, -1, 0.5, 51, LIMITS.number, -LIMITS.number, LIMITS.amount, 1e308);
const change = fc.record({
  way: fc.constantFrom(...placesIn(JSON.parse(text)).slice(1)),
  kind: fc.constantFrom('same type', 'same type', 'same type', 'rename', 'remove', 'anything'),
  word: oddText,
  number: oddNumber,
  anything: fc.jsonValue({ maxDepth: 2 }),
});

function apply(data, { way, kind, word, number, anything }) {
  const key = way.at(-1);
  const parent = way.slice(0, -1).reduce((value, step) => value?.[step], data);
  if (typeof parent !== 'object' || parent === null || !Object.hasOwn(parent, key)) return;
  const old = parent[key];
  if (kind === 'remove' || kind === 'rename') delete parent[key];
  // Assigning to __proto__ would set the prototype, and leave nothing in the file.
  if (kind === 'rename')
    Object.defineProperty(parent, word, { value: old, enumerable: true, configurable: true, writable: true });
  if (kind === 'anything') parent[key] = structuredClone(anything);
  if (kind === 'same type') parent[key] = { string: word, number, boolean: !old }[typeof old] ?? old;
}

/** The full sample, still JSON, with a few of its keys and values changed. */
const mutated = fc.array(change, { minLength: 1, maxLength: 5 }).map((changes) => {
  const data = JSON.parse(text);
  for (const one of changes) apply(data, one);
  return JSON.stringify(data);
});

const spliced = (whole) =>
  fc
    .tuple(fc.nat(whole.length), fc.nat(8), oddText)
    .map(([at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut));

function linkHolding(bytes) {
  const data = deflateSync(bytes).toString('base64url');
  return `#/shared/1.${data}.${data.length}`;
}

function expectUsable(character) {
  const saved = writeCharacter(character);
  expect(saved).not.toContain('"__proto__":');
  expect(writeCharacter(readCharacter(saved).character)).toBe(saved);
  const sheet = derive(rules, character);
  const outline = outlineOf(rules, character, sheet);
  const { values } = reportOf(outline);
  expect(Object.entries(values).filter(([, total]) => !Number.isFinite(total))).toEqual([]);
  expect([...verdict(sheet), ...statBlock(outline)].join('\n')).not.toMatch(/NaN|undefined|\[object|native code/);
}

async function readsSafely(content) {
  const { character, unreadable } = await readCharacterFile(new Blob([content]));
  if (character) expectUsable(character);
  else expect(unreadable).toMatch(/^[A-Z][^\p{Cc}\p{Bidi_Control}]{10,500}\.$/u);
}

test.each([
  ['bytes', fc.uint8Array(), 200],
  ['text', fc.oneof(oddText, fc.json()), 200],
  ['a file with a stretch overwritten', spliced(text), 200],
  ['a file with fields changed', mutated, 400],
  ['a link with a stretch overwritten', spliced(link), 100],
  ['a link that holds something else', fc.oneof(mutated, fc.uint8Array()).map(linkHolding), 100],
])('%s: refused in a sentence, or read, derived and reported', (_, content, runs) =>
  checkAsync(fc.asyncProperty(content, readsSafely), runs),
);

test('whatever is accepted can be printed', () => {
  const accepted = fc
    .oneof(
      mutated,
      oddCharacter.map((one) => JSON.stringify({ ...one, levels: one.levels.slice(0, 2) })),
    )
    .map((file) => readCharacter(file).character)
    .filter(Boolean);
  const prints = fc.asyncProperty(accepted, async (character) => {
    const subjects = [{ character, sheet: derive(rules, character) }];
    const { bytes } = await makePdfInNode({ rules, subjects, paper: 'a4', layout: 'full', pages: PAGE_IDS });
    expect(await readCharacterFile(new Blob([bytes]))).toHaveProperty('character');
  });
  return checkAsync(prints, 4);
});

// Each would outlast the test if reading it took time that grows with the square of its length.
test.each([
  ['open brackets', '['.repeat(1_000_000), 'cut short'],
  ['an open string', `{"a":"${'\\n'.repeat(500_000)}`, 'cut short'],
  ['spaces', `${' '.repeat(1_000_000)}x`, 'not valid JSON'],
  ['digits in a link', `#/shared/${'1'.repeat(1_000_000)}`, 'cut short'],
  ['a link that swells past the limit', linkHolding(Buffer.alloc(2 * LIMITS.fileBytes, ' ')), 'more than 10 MB'],
])('a flood of %s is refused', async (_, content, message) => {
  expect((await readCharacterFile(new Blob([content]))).unreadable).toContain(message);
});

test('a file past the limit is refused without being loaded', async () => {
  const file = new Blob([new Uint8Array(LIMITS.fileBytes + 1)]);
  const load = vi.spyOn(file, 'arrayBuffer');
  expect((await readCharacterFile(file)).unreadable).toContain('larger than 10 MB');
  expect(load).not.toHaveBeenCalled();
});
