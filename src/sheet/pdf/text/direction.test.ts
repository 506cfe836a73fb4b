import { readFileSync } from 'node:fs';
import { decodePDFRawStream, PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { pdfText } from '#testing/pdf-text.ts';
import { print } from '#testing/printing.ts';
import { inDisplayOrder, stretchesOf } from './direction.ts';

const blank = { format: 'beyond-science-character', version: 1 };
const { portrait } = JSON.parse(readFileSync(new URL('../../../documents/samples/v1-every-key.json', import.meta.url)));

// Each expected list is from left to right, one word a line, so that no editor turns it round.
test.each([
  ['דוד בן-גוריון', 'בן-גוריון\nדוד'],
  ['דוד (המלך) הראשון', 'הראשון\n(המלך)\nדוד'],
  ['محمد 2 علي', 'علي\n2\nمحمد'],
  ['דוד John Smith כהן', 'כהן\nJohn Smith\nדוד'],
  ['אקדח של סבא (Heavy Pistol)', '(Heavy Pistol)\nסבא\nשל\nאקדח'],
  ['Agent דוד בן-גוריון of Vega', 'Agent\nבן-גוריון\nדוד\nof Vega'],
  ['דוד is a soldier.', 'דוד\nis a soldier.'],
  ['דוד 🚀 כהן', 'כהן\n🚀\nדוד'],
  ['𞤀𞤣 𞤤𞤢', '𞤤𞤢\n𞤀𞤣'],
])('%s is set in the order in which it is read', (text, expected) => {
  const shown = inDisplayOrder(stretchesOf(text), ({ level }) => level).map((word) => word.text.trim());
  expect(shown.filter(Boolean).join('\n')).toBe(expected);
});

test('a Hebrew name with a hyphen is printed with its first word on the right', async () => {
  // A picture is known by its width: an em for each letter, at the name's size of 28.
  const painter = { measure: ({ text }) => text.length, paint: async () => portrait };
  const { bytes } = await print({ ...blank, name: 'דוד בן-גוריון' }, 'a4', { painter }, { pages: ['combat'] });
  const page = (await PDFDocument.load(bytes)).getPage(0).node.Contents();
  const drawing = new TextDecoder().decode(decodePDFRawStream(page).decode());
  const pictures = [...drawing.matchAll(/(?<width>\S+) 0 0 \S+ (?<x>\S+) \S+ cm\n\/I/g)].map(({ groups }) => groups);
  expect(pictures.toSorted((a, b) => a.x - b.x).map(({ width }) => Math.round(width / 28))).toEqual([9, 4]);
});

test('with no canvas, what the font has of such a name is still printed', async () => {
  expect(await pdfText((await print({ ...blank, name: 'דוד 150 כהן' })).bytes)).toContain('\uFFFD 150 \uFFFD');
});
