import { expect, test } from 'vitest';
import { outlineOf } from '#sheet/model/outline.ts';
import { sectionsFor } from '#sheet/model/parts.ts';
import { statBlock } from '#sheet/text/stat-block.ts';
import { example } from '#testing/examples.ts';
import { pdfPages } from '#testing/pdf-text.ts';
import { print, squeezed } from '#testing/printing.ts';
import { warden } from '#testing/robots.ts';
import { rules } from '#testing/rules.ts';
import { hangarOf, yacht, yachtWith } from '#testing/ships.ts';

test('a stat block has a ship’s figures', () => {
  expect(statBlock(outlineOf(rules, hangarOf(yacht)))).toEqual(
    expect.arrayContaining([
      'Second Wind, Make: Frame Yacht, Size Heavy, Price 546,000 CR',
      expect.stringContaining('Combat: Life points 2,775, AT 8, Physical resistance 50'),
      expect.stringContaining('Flight: Sub-light speed 0.5, Fold speed 375, Manoeuvre 6, Flight Value 12'),
    ]),
  );
});

test('a stat block has a robot’s figures under the pilot and under the AI', () => {
  expect(statBlock(outlineOf(rules, { ...hangarOf(), robots: [warden] }))).toEqual(
    expect.arrayContaining([
      'Warden, Piloted by Ila: Attack 120, Defence 90, Initiative −10, Actions 1, Movement 4 (15 m)',
      'Warden, Run by its AI: Attack 65, Defence 20, Initiative −10, Actions 1, Movement 4 (15 m)',
      expect.stringContaining('Expert Panel Security 140'),
    ]),
  );
});

test.each([
  ['ship', hangarOf(yachtWith(4, { weapon: { id: 'hmg' } }))],
  ['robot', { ...hangarOf(), robots: [warden] }],
])('a %s’s page has every figure that is described for it, and every item by name', async (_, hangar) => {
  const [{ blocks }] = sectionsFor('pdf', outlineOf(rules, hangar).sections);
  const printed = squeezed((await pdfPages((await print(hangar)).bytes)).join());
  const wanted = blocks.flatMap(({ figures = [], items = [] }) => [
    ...figures.flatMap(({ text }) => text ?? []),
    ...items.map(({ name }) => name),
  ]);
  expect(wanted.length).toBeGreaterThan(30);
  expect(wanted.filter((text) => !printed.includes(squeezed(text)))).toEqual([]);
});

test('a machine whose uid is the id of one of its owner’s sections keeps a section of its own', () => {
  const { sections } = outlineOf(rules, example({ ships: [{ ...yacht, uid: 'combat' }] }));
  expect(sections.map(({ title }) => title)).toEqual(expect.arrayContaining(['Combat', 'Second Wind']));
});
