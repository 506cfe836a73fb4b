import { expect } from '@playwright/test';
import { addBonus, fillIn, makeEntry, newPack, saveEntry, startEntry } from './homebrew.ts';
import { BLANK, importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { test } from './test.ts';
import { choose, downloadFrom, expectNumbers, exportCharacter, goTo, main } from './wizard.ts';

const NAMES = ['strength', 'dexterity', 'agility', 'constitution', 'intelligence', 'power', 'willpower', 'perception'];
// A score of 5 has no modifier, and gives 70 life points.
const AVERAGE = {
  ...BLANK,
  name: 'Ixa',
  wealthRoll: 10,
  characteristics: Object.fromEntries(NAMES.map((id) => [id, 5])),
};
const asFile = (data) => ({
  name: 'pack.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(data)),
});

test('a race, a class and a gun from the forms give their numbers, and outlive their pack', async ({ page }) => {
  await newPack(page, 'Vega sector');
  await startEntry(page, 'race', { Name: 'Drifter' }, [{ amount: 10, to: 'Defence' }]);
  await button(page, 'Make a new trait').click();
  await fillIn(page.getByRole('dialog'), { Name: 'Thick hide', Description: 'Hard to hurt.' });
  await addBonus(page.getByRole('dialog'), { amount: 7, to: 'Life points' });
  await button(page, 'Save trait').click();
  await expect(page.getByRole('region', { name: 'Preview' }).getByText('Gives Thick hide')).toBeVisible();
  await saveEntry(page, 'race', 'Drifter');
  await makeEntry(page, 'class', { Name: 'Lancer', Archetype: 'Military' }, [
    { amount: 15, per: 'each level', to: ['Life points', 'Attack'] },
  ]);
  await makeEntry(page, 'weapon', {
    'Copy from': 'Heavy Pistol',
    Name: 'Starspike',
    Damage: 85,
    'Price in credits': 700,
  });

  await importAndOpen(page, AVERAGE, 'race');
  await expect(main(page).getByText('Homebrew')).toHaveCount(1);
  await choose(page, 'Race', 'Drifter');
  await choose(page, 'Class', 'Lancer');
  await goTo(page, 'Gear');
  await button(page, 'Buy Starspike').click();
  const gear = page.url();
  async function expectAll() {
    await expectNumbers(page, { 'Life points': 92, Attack: 15, Defence: 10 });
    const owned = page.getByRole('region', { name: 'Your gear' });
    await expect(owned.getByRole('button', { name: /damage.*: 85$/i })).toBeVisible();
  }
  await expectAll();

  await page.goto('./#/homebrew');
  await page.getByRole('link', { name: 'Vega sector' }).click();
  await button(page, 'Remove the pack').click();
  await expect(page.getByText('No packs yet')).toBeVisible();
  await page.goto(gear);
  await page.reload();
  await expectAll();
});

test('a pack’s faults are told, its changes reach campaigns, and a half-filled form is kept', async ({ page }) => {
  const pack = sample('pack');
  const broken = {
    kind: 'advantage',
    id: 'vega.luck',
    name: 'Luck',
    summary: 'Lots.',
    effects: [{ multiply: 99, to: 'attack' }],
  };
  await page.goto('./#/homebrew');
  await page
    .getByLabel('Import')
    .setInputFiles([
      asFile({ ...sample('campaign'), packs: [pack] }),
      asFile({ ...pack, entries: [...pack.entries, broken] }),
    ]);
  await expect(page.getByRole('alert')).toContainText('Effect 1: multiplier should be from 0 to 10.');
  await page.getByRole('link', { name: 'Vega sector' }).click();
  await page.getByRole('link', { name: 'Luck' }).click();
  await button(page, 'Save advantage').click();
  await expect(page.getByLabel('Multiplier')).toBeFocused();
  await fillIn(page, { Multiplier: '2', Name: 'Fortune' });
  await page.reload();
  await saveEntry(page, 'advantage', 'Fortune');

  await button(page, 'Share').click();
  const saved = JSON.parse((await downloadFrom(page, button(page, 'Download the file'))).buffer.toString());
  expect(saved.entries[1]).toEqual({ ...broken, name: 'Fortune', effects: [{ multiply: 2, to: 'attack' }] });
  await button(page, 'Close').click();
  await button(page, 'Remove the pack').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: 'Vega sector' })).toBeVisible();

  // A campaign follows the pack while it is run from here. With the pack gone, only its copy can offer the new name.
  await page.goto('./#/campaigns/the-rim');
  await page.getByRole('button', { name: 'I am its GM' }).click();
  await page.getByRole('button', { name: 'I am not its GM' }).click();
  await page.goto('./#/homebrew');
  await page.getByRole('link', { name: 'Vega sector' }).click();
  await button(page, 'Remove the pack').click();
  await expect(page.getByText('No packs yet')).toBeVisible();
  await page.reload();
  await importAndOpen(page, sample('homebrewed'), 'advantages');
  await expect(page.getByRole('article', { name: 'Fortune', exact: true })).toBeVisible();
});

test('Signature Equipment is made on the Gear step, costs nothing and can be changed', async ({ page }) => {
  await importAndOpen(page, { ...AVERAGE, advantages: [{ id: 'signature-equipment' }] }, 'gear');
  await button(page, 'Your own item').click();
  const form = page.getByRole('dialog');
  await fillIn(form, { Name: 'Lucky coin', Description: 'Always heads.', 'Price in credits': 900 });
  await addBonus(form, { amount: 5, to: 'Defence' });
  await button(page, 'Save item').click();
  await expectNumbers(page, { Defence: 5 });
  await button(page, 'Change the design of Lucky coin').click();
  await fillIn(form, { Amount: 20 });
  await button(page, 'Save item').click();
  await expectNumbers(page, { Defence: 20 });
  const { gear, homebrew } = await exportCharacter(page);
  expect([gear, homebrew.map(({ id, entries }) => [id, entries.length])]).toEqual([
    [{ id: 'own.lucky-coin', level: 1, paid: 0 }],
    [['own', 1]],
  ]);
});

test('an enhancement is listed under its purpose, and shows at its part of the body', async ({ page }) => {
  await newPack(page, 'Vega sector');
  await makeEntry(page, 'enhancement', { Name: 'Owl sight', 'Listed under': 'Alertness', 'Shows at': 'Eyes' });
  await importAndOpen(page, { ...AVERAGE, race: { id: 'human' }, class: { id: 'cyborg' } }, 'genetics');
  await page
    .getByRole('region', { name: 'Alertness' })
    .getByRole('button', { name: /^Take Owl sight/ })
    .click();
  await expect(page.getByRole('group', { name: 'What is where' }).getByRole('listitem')).toHaveText([
    /Eyes.*Owl sight/,
  ]);
});
