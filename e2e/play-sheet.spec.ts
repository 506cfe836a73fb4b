import { expect } from '@playwright/test';
import { fightAlone } from './encounters.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button, press } from './locators.ts';
import { test } from './test.ts';

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  permissions: ['clipboard-read', 'clipboard-write'],
});

const PISTOL = 'KomaCorp Heavy Pistol';

const card = (page, name) => page.getByRole('group', { name, exact: true });
const tab = (page, name) => page.getByRole('radiogroup', { name: 'Show' }).getByRole('radio', { name }).check();

/** Mara, with her pistol and suit, some Medicine, and these supplies. */
async function play(page, ...supplies) {
  const mara = sample('mara-voss');
  const gear = [...mara.gear.filter(({ status }) => status !== 'gone'), ...supplies];
  mara.levels[0].abilities.medicine = 10;
  await importAndOpen(page, { ...mara, gear, ledger: [{ credits: 5000 }] }, 'sheet');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
}

async function reload(page) {
  await press(page, `Spend a shot of ${PISTOL}`);
  await press(page, new RegExp(`reload ${PISTOL}`, 'i'));
}

test('a phone’s first screenful has what a fight needs, and the rest is a tab away', async ({ page }) => {
  await play(page, { id: 'frag-grenade' });
  const main = card(page, 'Main weapon');
  const bar = await button(page, 'Undo').boundingBox();
  for (const control of [
    page.getByRole('meter', { name: 'Life' }),
    button(main, `Attack with ${PISTOL}`),
    button(main, /Initiative/),
  ]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThan(bar.y);
  }
  await expect(button(page, /^Defend/)).toBeInViewport({ ratio: 1 });

  await expect(card(page, 'Armour')).toContainText('Armoured Clothing');
  await expect(card(page, 'Movement')).toContainText('Top speed');
  await press(page, 'Make Frag Grenade the main weapon');
  await tab(page, 'Notes');
  await page.getByLabel('Your notes').fill('Owes Dex a favour');
  await tab(page, 'Abilities');
  await page.reload();
  await expect(card(page, 'Abilities').getByText('Machine Lord').first()).toBeVisible();
  await tab(page, 'Fight');
  await expect(main).toContainText('Frag Grenade');
  await page.getByRole('link', { name: 'Sheet' }).click();
  await expect(page.getByRole('region', { name: 'Story' })).toContainText('Owes Dex a favour');
});

test('a reload takes a clip from the file, Undo returns it, and with none there is a way on', async ({ page }) => {
  await play(page, { id: 'ammunition-clip', quantity: 2 });
  const main = card(page, 'Main weapon');
  await reload(page);
  await expect(main).toContainText('1 spare clip');
  await page.getByRole('link', { name: 'Sheet' }).click();
  await expect(card(page, 'No longer owned')).toContainText('Ammunition Clip');
  await page.goBack();
  await page.reload();
  await press(page, 'Undo');
  await expect(main).toContainText('2 spare clips');

  await press(page, `Reload ${PISTOL}`);
  await reload(page);
  await reload(page);
  await press(page, 'Reload anyway');
  await expect(main.getByRole('meter')).toHaveAttribute('aria-valuenow', '8');
  await reload(page);
  await press(page, 'Buy clips');
  await page.getByLabel('How many').fill('3');
  await press(page, 'Pay 300 CR');
  await expect(main).toContainText('3 spare clips');
});

test('a med-pack is used up by its roll, which is copied for a chat', async ({ page }) => {
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await play(page, { id: 'med-pack' });
  await tab(page, 'Gear');
  await press(page, 'Use it for Medicine');
  await expect(page.getByRole('dialog')).toContainText('This roll uses up one Med-pack');
  await page.getByRole('textbox', { name: 'Medicine die' }).fill('50');
  await press(page.getByRole('dialog'), 'Copy for chat');
  await expect.poll(copied).toMatch(/^Mara Voss · Medicine: \d+, .*Med-pack \+40, d100 \+50\)$/);
  await press(page, 'Done');
  await expect(card(page, 'Gear')).not.toContainText('Med-pack');
  await tab(page, 'Log');
  await press(page, 'Copy for chat');
  await expect.poll(copied).toMatch(/^Mara Voss · Medicine.*Used up one Med-pack, none left$/);
});

test('loot and spending go into the character’s log, and Undo takes them back', async ({ page }) => {
  await play(page);
  await tab(page, 'Gear');
  const credits = card(page, 'Credits');
  const start = Number((await credits.textContent()).replaceAll(/\D/g, ''));
  await press(page, 'Loot');
  await press(page, 'Take it');
  await expect(page.getByRole('alert')).toHaveText(/Enter an amount/);
  await page.getByLabel('Amount', { exact: true }).fill('500');
  await press(page, 'Take it');
  await press(page, 'Spend');
  await page.getByLabel('Amount', { exact: true }).fill('120');
  await page.getByLabel('Note', { exact: true }).fill('A bribe');
  await press(page, 'Pay 120 CR');
  await press(page, 'Loot');
  await page.getByRole('radio', { name: 'Something else' }).check();
  await page.getByLabel('Name', { exact: true }).fill('Keycard');
  await press(page, 'Take it');
  await press(page, 'Loot');
  await page.getByRole('radio', { name: 'An item' }).check();
  await page.getByLabel('Item', { exact: true }).selectOption('Rebreather');
  await press(page, 'Take it');
  await expect(card(page, 'Gear')).toContainText(/Keycard.*Rebreather/);
  await expect(credits).toContainText((start + 380).toLocaleString('en'));
  await press(page, 'Undo');
  await expect(card(page, 'Gear')).not.toContainText('Rebreather');

  await page.goto(page.url().replace(/play$/, 'log'));
  await expect(page.getByRole('table', { name: 'Log' })).toContainText(/Loot: Keycard.*A bribe.*−120.*Loot.*\+500/);
});

test('the last grenade shows its result, and then its button says that none is left', async ({ page }) => {
  await play(page, { id: 'frag-grenade' });
  const dialog = page.getByRole('dialog');
  await press(page, 'Attack with Frag Grenade');
  await expect(button(dialog, /^Frag Grenade/)).toContainText('1 left');
  await press(dialog, 'Roll');
  await expect(dialog.getByRole('region', { name: 'Result' })).toBeVisible();
  await press(dialog, 'Done');
  await expect(button(page, 'None left of Frag Grenade')).toBeDisabled();
  await tab(page, 'Gear');
  await expect(card(page, 'Gear')).not.toContainText('Frag Grenade');
  await press(page, 'Undo');
  await expect(card(page, 'Gear')).toContainText('Frag Grenade');
});

test('a fighter in an encounter uses up the clips of the GM’s copy', async ({ page }) => {
  const mara = sample('mara-voss');
  mara.gear.push({ id: 'ammunition-clip', quantity: 3 });
  const buffer = Buffer.from(JSON.stringify(mara));
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles({ name: 'mara.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('link', { name: 'Mara Voss' })).toBeVisible();
  await page.getByRole('link', { name: 'Encounter' }).click();
  await fightAlone(page);
  await press(page, 'Mara Voss');
  await reload(page);
  await expect(card(page, 'Supplies')).toContainText('Ammunition Clip 2 left');
  await press(page, 'Close');
  await press(page, 'More');
  await press(page, 'Sheet');
  await expect(card(page, 'Armour and equipment')).toContainText(/Ammunition Clip ×\s2/);
});
