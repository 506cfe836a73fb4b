import { expect, test } from 'vitest';
import { readyMadeShips } from '#systems/machines/ship/ready-made.ts';
import { example, times } from '#testing/examples.ts';
import { pdfPages } from '#testing/pdf-text.ts';
import { layoutFaults, print } from '#testing/printing.ts';
import { rules } from '#testing/rules.ts';
import { hangarOf, yacht } from '#testing/ships.ts';

const pilot = { name: 'Ilse Marr', figures: { piloting: 110, defence: 95, initiative: 60, attack: 85 } };
const ships = readyMadeShips(rules).map(({ choices }) => Object.assign(choices, { pilot }));

test.each(['a4', 'letter'])('a hangar prints one page for each ship on %s, and nothing else', async (paper) => {
  const { bytes } = await print(hangarOf(...ships), paper);
  expect(await pdfPages(bytes)).toEqual(ships.map(({ name }) => expect.stringContaining(name)));
  expect(await layoutFaults(bytes, paper)).toEqual([]);
});

test('a ship follows its owner’s pages, unless it is turned off', async () => {
  const owner = example({ ships: [yacht] });
  const pagesWith = async (...pages) => pdfPages((await print(owner, 'a4', {}, { pages })).bytes);
  expect(await pagesWith('combat', 'machines')).toEqual([
    expect.any(String),
    expect.stringMatching(/Second Wind.*2,775/s),
  ]);
  expect(await pagesWith('combat')).toHaveLength(1);
});

test('an empty, a bare and a vast ship all keep within their margins', async () => {
  const vast = {
    name: 'Long '.repeat(40),
    frame: 'capital-ship',
    quality: 20,
    notes: 'Haunted.',
    modules: [...times(9, ships[2].modules).flat(), { id: 'life-support', size: 500 }],
  };
  const { bytes } = await print(hangarOf({}, { frame: 'escape-pod' }, vast));
  expect(await layoutFaults(bytes, 'a4')).toEqual([]);
  expect(await pdfPages((await print(hangarOf())).bytes)).toEqual([expect.stringContaining('no ship or robot')]);
});

test('a ship’s page has its stations in its own numbers, and marks for damage', async () => {
  const [page] = await pdfPages((await print(hangarOf(ships[2]))).bytes);
  expect(page).toMatch(
    /SHOTS FIRED.*DAMAGED BREACHED.*Bridge.*Hull.*PILOT Ilse Marr.*GUNNER.*ENGINEER.*Sub-light 0\.25/s,
  );
});
