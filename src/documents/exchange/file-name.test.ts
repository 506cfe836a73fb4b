import { expect, test } from 'vitest';
import { fileNameFor } from './file-name.ts';

test.each([
  ['Mara Voss', 'Mara Voss.json'],
  ['Ору 七 Zoë 🚀', 'Ору 七 Zoë 🚀.json'],
  ['../a\\b: "c"?\n', 'a b c.json'],
  ['-rf Jr.', 'rf Jr.json'],
  ['Con', 'Con_.json'],
  ['nul.x', 'nul_.x.json'],
  ['Connor', 'Connor.json'],
  ['a\u202Eb', 'a b.json'],
  ['🚀'.repeat(100), `${'🚀'.repeat(45)}.json`],
  [' ?. ', 'Unnamed character.json'],
  [undefined, 'Unnamed character.json'],
])('%j is saved as %s', (name, expected) => {
  expect(fileNameFor(name, 'json')).toBe(expected);
});
