import { expect, test } from 'vitest';
import { makePdfInNode } from '#sheet/pdf/in-node.ts';
import { creature, CREATURE_LIMITS } from '#systems/creatures/schema.ts';
import { adjusted } from '#systems/creatures/strength.ts';
import { stockLines } from '#systems/machines/fleet/stat-lines.ts';
import { readBestiary, readFleet } from '#systems/read-packs.ts';
import { beast, thug } from '#testing/creatures.ts';
import { pdfPages, pdfText } from '#testing/pdf-text.ts';
import { layoutFaults, squeezed } from '#testing/printing.ts';
import { rules } from '#testing/rules.ts';
import { cardsOf, machineCards, stockCard } from './cards.ts';

const print = async (creatures, paper = 'a4') =>
  (await makePdfInNode({ title: 'Ambush', cards: cardsOf(rules, creatures), paper })).bytes;

test('foes that are alike share a card, and a stronger one has its own', async () => {
  const [page, ...more] = await pdfPages(await print([thug, beast, { ...thug }, adjusted(rules, thug, 1), thug]));
  expect(more).toEqual([]);
  expect(page).toMatch(
    /Thug × 3 Level 1 mook .*Light Pistol 40 Thrust.* Beast .* Thug Level 2 mook · Medium · Stronger \+1/,
  );
});

test('the whole bestiary prints six to a page, even on the shorter paper', async () => {
  const bestiary = readBestiary();
  const bytes = await print(bestiary, 'letter');
  const pages = await pdfPages(bytes);
  expect(pages).toHaveLength(Math.ceil(bestiary.length / 6));
  const text = squeezed(pages.join(''));
  expect(
    bestiary.filter(({ name, notes }) => !text.includes(squeezed(name)) || !text.includes(squeezed(notes))),
  ).toEqual([]);
  expect(await layoutFaults(bytes, 'letter')).toEqual([]);
});

test('so do its ships and robots', async () => {
  const cards = readFleet().map((stock) => stockCard(rules, stock));
  const { bytes } = await makePdfInNode({ title: 'Fleet', cards, paper: 'letter' });
  const text = await pdfText(bytes);
  expect(text).toMatch(/Snub fighter Level 2 regular · Snub Fighter.*Medium HMG 95 Thrust/);
  expect(text).not.toContain('Continued');
  expect(await layoutFaults(bytes, 'letter')).toEqual([]);
});

test('an encounter’s machines that are alike share a card', async () => {
  const [robot, other] = readFleet().map((stock) => stockLines(rules, stock).machine);
  const cards = machineCards(rules, [robot, other, { ...robot }]);
  const { bytes } = await makePdfInNode({ title: 'Ambush', cards, paper: 'a4' });
  expect(await pdfText(bytes)).toMatch(/Scout robot × 2 Tiny robot .* Cargo loader Big robot/);
});

test('a creature at every limit goes on to further cards, and loses no word', async () => {
  const most = CREATURE_LIMITS;
  const words = Array.from({ length: 700 }, (_, n) => `W${n}W`);
  const huge = creature.parse({
    ...thug,
    name: 'W'.repeat(most.name),
    life: most.life,
    summary: 'M'.repeat(most.summary),
    tags: Array(most.tags).fill('A long tag'),
    attacks: Array(most.attacks).fill({ weapon: 'beam-rifle', name: 'Long gun '.repeat(8) }),
    skills: Object.fromEntries(rules.skills.map(({ id }) => [id, 100])),
    notes: `${words.join(' ')}${'\n'.repeat(200)}${'x\n'.repeat(100)}The end.`,
  });
  const bytes = await print([thug, ...Array(60).fill(huge), beast]);
  const text = await pdfText(bytes);
  expect([...words, 'Continued', 'The end.', 'Beast'].filter((word) => !text.includes(word))).toEqual([]);
  expect(await layoutFaults(bytes, 'a4')).toEqual([]);
});
