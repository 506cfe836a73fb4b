import { pdfText } from '#testing/pdf-text.ts';
import { sample } from './import-character.ts';
import { expect, test } from './test.ts';
import { downloadFrom, main } from './wizard.ts';

const MARKUP = '<img src=x alt=planted>&amp;';
// It ends in a right-to-left override, which left alone would turn a following 150 into 051.
const TEXT = `${MARKUP}\u001B[2J\u202E`;

const mara = sample('mara-voss');
const adjustments = [{ target: 'attack', amount: 15, reason: TEXT }];
const character = {
  ...mara,
  id: 'loud',
  ...Object.fromEntries(['name', 'player', 'looks', 'background', 'notes'].map((key) => [key, TEXT])),
  advantages: [...mara.advantages, { id: TEXT }],
  disadvantages: [{ id: 'severe-phobia', options: { text: TEXT } }],
  levels: [mara.levels[0], { ...mara.levels[1], adjustments }],
  gear: [{ id: 'heavy-pistol', name: TEXT, quantity: 12 }, { id: 'armoured-clothing', name: TEXT }, { id: TEXT }],
  ledger: [{ note: TEXT, credits: 150 }],
};

/** The texts in the page that hold a word or number drawn from right to left. */
function backwards() {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const boxOf = (at) => {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return range.getBoundingClientRect();
    };
    const pairs = [...node.data.matchAll(/\b\w\w/g)].map(({ index }) => [boxOf(index), boxOf(index + 1)]);
    if (pairs.some(([first, second]) => first.y === second.y && second.x < first.x))
      found.push(node.parentElement.outerHTML);
  }
  return found;
}

test('markup and control characters in a file stay text on every screen, in the PDF and in its name', async ({
  page,
}) => {
  async function expectPlain(screen) {
    await expect(main(page), screen).toContainText(MARKUP);
    await expect(page.getByAltText('planted')).toHaveCount(0);
    expect.soft(await page.evaluate(backwards), screen).toEqual([]);
  }

  await page.goto('./');
  const buffer = Buffer.from(JSON.stringify(character));
  await page.getByLabel('Import').setInputFiles({ name: 'loud.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('button', { name: 'Dismiss' })).toBeVisible();
  await expectPlain('roster');
  for (const screen of ['gear', 'log', 'changes/2', 'timeline', 'sheet']) {
    await page.goto(`./#/characters/loud/${screen}`);
    await expect(page).toHaveTitle(new RegExp(screen.split('/')[0].replace(/s$/, ''), 'i'));
    await expectPlain(screen);
  }

  const pdf = await downloadFrom(page, page.getByRole('button', { name: 'PDF', exact: true }).first());
  expect(pdf.name).toBe('img src=x alt=planted &amp; [2J.pdf');
  const printed = await pdfText(pdf.buffer);
  expect(printed).toContain(MARKUP);
  expect(printed).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
});
