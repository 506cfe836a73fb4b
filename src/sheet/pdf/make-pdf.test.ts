import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isBlocking } from '#core/engine/severity.ts';
import { readCharacterFile } from '#documents/exchange/read-character.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { brokenCases, legalCases } from '#testing/cases.ts';
import { hugeCharacter } from '#testing/huge-character.ts';
import { pdfPages, pdfText } from '#testing/pdf-text.ts';
import { layoutFaults, print, squeezed } from '#testing/printing.ts';
import { paperFor } from './paper.ts';

const blank = { format: 'beyond-science-character', version: 1 };
const { portrait } = JSON.parse(
  readFileSync(new URL('../../documents/samples/v1-every-key.json', import.meta.url), 'utf8'),
);
const atLevel = (level) => legalCases.find(({ expected }) => expected.values.level === level).character;

const total = (value) => (value ? formatNumber(value.total) : '–');

function wordsFor(sheet) {
  const { values } = sheet;
  const owned = sheet.gear.filter(({ status }) => status !== 'gone');
  const technology = [...sheet.technology, ...owned.flatMap((item) => item.technology)];
  const skills = [...sheet.technological, ...sheet.fields.flatMap((field) => field.skills)];
  return [
    ...sheet.characteristics.map((one) => one.name.toUpperCase() + total(one) + signed(one.modifier)),
    ...['attack', 'defence', 'initiative', 'actions', 'movement', 'life-points', 'fatigue'].map(
      (id) => values[id].name.toUpperCase() + total(values[id]),
    ),
    `PHYSICAL ${total(values['physical-resistance'])}`,
    `MENTAL ${total(values['mental-resistance'])}`,
    `Dies at ${total(values['death-threshold'])}`,
    `CREDITS ${formatNumber(sheet.budgets.credits.left)}`,
    ...sheet.armour.map(({ name, protection }) => name.toUpperCase() + total(protection)),
    ...sheet.weapons.flatMap((weapon) => [
      weapon.name,
      total(weapon.attack) + total(weapon.initiative) + total(weapon.damage) + (weapon.damageType ?? '–'),
      ...weapon.specials.flatMap(({ label, summary }) => [label, summary]),
      ...weapon.bands.map(({ upTo, penalty }) => (upTo ? `${formatNumber(upTo)} m` : 'beyond') + signed(penalty)),
      ...weapon.notes,
    ]),
    ...skills.map((skill) => `${skill.name} ${skill.characteristic} ${total(skill)} ${skill.roll.open}+`),
    ...sheet.situational.map(({ when }) => when),
    ...[...sheet.traits, ...owned, ...technology].flatMap((one) => [one.name, one.summary, ...one.effects]),
    ...sheet.problems.filter(isBlocking).map(({ message }) => message),
  ];
}

const hasImage = (bytes) => Buffer.from(bytes).includes('/Subtype /Image');

describe('the printed sheet', { timeout: 60_000 }, () => {
  const characters = [
    ['a blank character', blank],
    ...[0, 1, 6, 15].map((level) => [`level ${level}`, atLevel(level)]),
    ['an illegal character', brokenCases[0].character],
    ['a huge character', hugeCharacter],
  ];
  describe.each(['a4', 'letter'])('on %s', (paper) => {
    it.each(characters)('holds the whole sheet of %s, with nothing cut or overlapping', async (_, character) => {
      const { sheet, bytes, warnings } = await print(character, paper);
      const text = squeezed(await pdfText(bytes));
      expect(wordsFor(sheet).filter((words) => !text.includes(squeezed(words)))).toEqual([]);
      expect(text).toContain(sheet.legal ? 'LegalRULES' : 'NotlegalRULES');
      expect(await layoutFaults(bytes, paper)).toEqual([]);
      expect(warnings).toEqual([]);
    });
  });

  it('numbers its pages, and leaves out what is empty', async () => {
    const pages = await pdfPages((await print(blank)).bytes);
    expect(pages.map((page) => /(COMBAT|SKILLS|ABILITIES|GEAR).*(Page \d of \d)/.exec(page).slice(1))).toEqual([
      ['COMBAT', 'Page 1 of 3'],
      ['SKILLS', 'Page 2 of 3'],
      ['GEAR', 'Page 3 of 3'],
    ]);
    expect(pages.join()).not.toMatch(/ITEMS|SHIELD|SPECIALS|BACKGROUND/);
    expect(pages[0]).toContain('WOUNDS AND CONDITIONS');
  });

  it('runs long notes on to their last word', async () => {
    const text = await pdfText((await print(hugeCharacter)).bytes);
    expect(text).toContain('Finis.');
    expect(text).toContain('Note 80.');
    expect(text.match(/x{20,}/g).join('')).toHaveLength(hugeCharacter.looks.length);
  });

  it('prints accented, Greek and Cyrillic text as text', async () => {
    const { bytes, warnings } = await print({
      ...blank,
      name: 'Zoe\u0308 Łukasz Семь',
      notes: 'Nguyễn\tΩμέγα\u001B ½',
    });
    const text = await pdfText(bytes);
    expect(text).toContain('Zoë Łukasz Семь');
    expect(text).toContain('Nguyễn Ωμέγα ½');
    expect(warnings).toEqual([]);
  });

  it('warns of text outside the font when there is no canvas', async () => {
    const { bytes, warnings } = await print({ ...blank, name: 'Oru 七 👩‍🚀' });
    expect(warnings).toEqual([expect.stringContaining('七 👩‍🚀')]);
    expect(await pdfText(bytes)).toContain('Oru \uFFFD \uFFFD');
  });

  it('draws text outside the font as pictures, and the rest as text', async () => {
    const painted = new Set();
    const paint = async ({ text }) => (painted.add(text), portrait);
    const character = { ...blank, name: 'Oru 七 👩‍🚀 سلام' };
    const { bytes, warnings } = await print(character, 'a4', { painter: { measure: () => 1, paint } });
    expect([...painted]).toEqual(['七', '👩‍🚀', 'سلام']);
    expect(hasImage(bytes)).toBe(true);
    expect(await pdfText(bytes)).toContain('Oru');
    expect(warnings).toEqual([]);
  });

  it('shows the portrait', async () => {
    expect(hasImage((await print({ ...blank, portrait })).bytes)).toBe(true);
  });

  const png = Buffer.from(portrait.split(',')[1], 'base64');
  it.each([
    ['no image', Buffer.from('This is not an image at all.')],
    ['cut short', png.subarray(0, 45)],
    ['scrambled', Buffer.from(png).fill(7, 41, 50)],
    ['impossibly large', Buffer.from(png).fill(127, 18, 20).fill(127, 22, 24)],
    ['only the start of a JPEG', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ])('does without a portrait that is %s', async (_, data) => {
    const damaged = `data:image/png;base64,${data.toString('base64')}`;
    const { bytes, warnings } = await print({ ...blank, name: 'Mara', portrait: damaged });
    expect(warnings).toEqual([expect.stringContaining('portrait of Mara')]);
    expect(hasImage(bytes)).toBe(false);
  });

  it('carries the character, with its portrait', async () => {
    const character = { ...atLevel(6), name: 'Oru 七', notes: 'Owes Mara a drink.', portrait };
    expect(await readCharacterFile(new Blob([(await print(character)).bytes]))).toEqual({ character });
  });

  it('keeps private notes out of the pages and the attachment', async () => {
    const { bytes } = await print({ ...blank, notes: 'A traitor.', notesPrivate: true });
    expect(await pdfText(bytes)).not.toContain('traitor');
    expect(await readCharacterFile(new Blob([bytes]))).toEqual({ character: { ...blank, notesPrivate: true } });
  });

  it('reports progress that only rises', async () => {
    const steps = [];
    await print(blank, 'a4', { onProgress: ({ done }) => steps.push(done) });
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps.at(-1)).toBeGreaterThan(0.9);
  });

  it('takes its paper from the locale', () => {
    expect(['en-US', 'es-MX', 'fr-CA'].map(paperFor)).toEqual(['letter', 'letter', 'letter']);
    expect(['en-GB', 'de', 'es'].map(paperFor)).toEqual(['a4', 'a4', 'a4']);
    expect(['C', '', 'en_GB.UTF-8'].map(paperFor)).toEqual(['a4', 'a4', 'a4']);
  });
});
