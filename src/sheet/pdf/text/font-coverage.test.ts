import pdfmake from 'pdfmake';
import { expect, it } from 'vitest';
import { readPacks } from '#systems/read-packs.ts';
import { FONT_FILES } from '#sheet/pdf/in-node.ts';
import { isInFont } from './font-coverage.ts';
import { emsOf } from './measure.ts';

async function weights() {
  pdfmake.setFonts({ Roboto: FONT_FILES });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy(() => true);
  const document = await pdfmake.createPdf({ content: '' }).getStream();
  return [false, true].map((bold) => document.provideFont('Roboto', bold, false).font);
}

it('claims only what both weights of the font have a glyph for', async () => {
  const claimed = Array.from({ length: 0x10000 }, (_, code) => code).filter(
    (code) => code >= 0x20 && isInFont(String.fromCharCode(code)),
  );
  expect(claimed.length).toBeGreaterThan(900);
  for (const font of await weights()) {
    expect(claimed.filter((code) => !font.hasGlyphForCodePoint(code))).toEqual([]);
  }
});

it('takes no letter of the rules, or of a Latin or Cyrillic name, for narrower than it is', async () => {
  const letters = [...new Set(`${JSON.stringify(readPacks())}ZoëŁukaszNguyễnЖукЩелкунчик`)].filter((one) =>
    /[\p{L} -~]/u.test(one),
  );
  for (const font of await weights()) {
    const emsInFont = (letter) => font.glyphForCodePoint(letter.codePointAt(0)).advanceWidth / font.unitsPerEm;
    expect(letters.filter((letter) => emsOf(letter) < emsInFont(letter))).toEqual([]);
  }
});

it('covers every character of the rules', () => {
  expect([...new Set(JSON.stringify(readPacks()))].filter((letter) => !isInFont(letter))).toEqual([]);
});
