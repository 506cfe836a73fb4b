import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PDFDocument } from 'pdf-lib';
import pdfmake from 'pdfmake';
import { describe, expect, it } from 'vitest';
import { FONT_FILES } from '#sheet/pdf/in-node.ts';
import { readCharacterFile } from './read-character.ts';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const fault = (name) => readFileSync(new URL(`../../testing/faults/${name}`, import.meta.url));
const frozen = sample('v1-mara-voss.pdf');
const mara = JSON.parse(sample('v1-mara-voss.json').toString());
const read = (bytes) => readCharacterFile(new Blob([bytes]));
const refusal = (words) => ({ unreadable: expect.stringContaining(words) });

async function pdfWith(...texts) {
  const document = await PDFDocument.create();
  for (const [index, text] of texts.entries()) await document.attach(new TextEncoder().encode(text), `${index}.json`);
  return document.save();
}

describe('a PDF as a save file', () => {
  it('opens the frozen sample', async () => {
    expect(await read(frozen)).toEqual({ character: mara });
  });

  it('opens after another program has saved it with a further attachment', async () => {
    const document = await PDFDocument.load(new Uint8Array(frozen));
    await document.attach(new TextEncoder().encode('{"map": 1}'), 'map.json');
    expect(await read(await document.save())).toEqual({ character: mara });
  });

  it('opens after Ghostscript has packed it as ASCII85', async () => {
    expect(await read(fault('ascii85.pdf'))).toEqual({ character: JSON.parse(sample('v1-every-key.json')) });
  });

  it.each([0, 32, 65])('opens with padding after its end (byte %i)', async (byte) => {
    expect(await read(Buffer.concat([frozen, Buffer.alloc(4096, byte)]))).toEqual({ character: mara });
  });

  it('gives every character of a party, and says why one is unreadable', async () => {
    const party = [mara, { ...mara, version: 99 }, { ...mara, name: 'Oru' }];
    expect(await read(await pdfWith(...party.map((one) => JSON.stringify(one))))).toEqual({
      character: mara,
      others: [refusal('newer version'), { character: party[2] }],
    });
  });

  it('says when there is no character in it', async () => {
    expect(await read(await pdfWith())).toEqual(refusal('Print to PDF'));
  });

  it('says when it has a password', async () => {
    pdfmake.setFonts({ Roboto: FONT_FILES });
    pdfmake.setUrlAccessPolicy(() => false);
    pdfmake.setLocalAccessPolicy((file) => file === FONT_FILES.normal || file === FONT_FILES.bold);
    expect(await read(await pdfmake.createPdf({ content: 'Mara', userPassword: 'x' }).getBuffer())).toEqual(
      refusal('password'),
    );
    // This one's objects are encrypted too.
    expect(await read(fault('password.pdf'))).toEqual(refusal('password'));
  });

  it.each([9, 500, frozen.length >> 1, frozen.length - 10])('says when it is cut short at %i bytes', async (end) => {
    expect(await read(frozen.subarray(0, end))).toEqual(refusal('cut short'));
  });

  it('says when it is damaged', async () => {
    const at = frozen.indexOf('stream', frozen.indexOf('/EmbeddedFile\n')) + 100;
    expect(await read(Buffer.from(frozen).fill(7, at, at + 4))).toEqual(refusal('damaged'));
    expect(await read('%PDF-1.3\nnothing\n%%EOF')).toEqual(refusal('damaged'));
  });

  it('refuses a character that unpacks to more than 10 MB', async () => {
    expect(await read(await pdfWith(JSON.stringify(mara) + ' '.repeat(10_000_000)))).toEqual(refusal('10 MB'));
  });

  it('gives the same character or a reason, whatever bytes have changed', async () => {
    const place = fc.integer({ min: 5, max: frozen.length - 20 });
    const property = fc.asyncProperty(place, fc.uint8Array({ minLength: 1, maxLength: 20 }), async (at, noise) => {
      const bytes = new Uint8Array(frozen);
      bytes.set(noise, at);
      expect(await read(bytes)).toEqual(expect.toBeOneOf([{ character: mara }, refusal('PDF')]));
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});
