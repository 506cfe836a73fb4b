import { readFileSync } from 'node:fs';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { exportCharacter, goTo } from './wizard.ts';

const mara = JSON.parse(readFileSync('src/documents/samples/v1-mara-voss.json', 'utf8'));

const item = (scope, name) => scope.getByRole('listitem', { name, exact: true });
const row = (page, name) => page.getByRole('row').filter({ has: button(page, `Buy ${name}`) });
const expectCredits = (page, left) =>
  expect(page.getByRole('button', { name: `Credits: ${left} left` }).last()).toBeVisible();

async function open(page, character, step) {
  await page.goto('./');
  const buffer = Buffer.from(JSON.stringify(character));
  await page.getByLabel('Import').setInputFiles({ name: 'mara.json', mimeType: 'application/json', buffer });
  await page.getByRole('link', { name: character.name, exact: true }).click();
  await goTo(page, step);
}

test('shops, edits what was bought, and gets it all back', async ({ page }) => {
  await open(page, mara, 'Gear');
  await expectCredits(page, '22,600');

  await button(page, 'Sort by Price').click();
  await expect(page.getByRole('columnheader', { name: 'Price' })).toHaveAttribute('aria-sort', 'ascending');
  await expect(row(page, 'Shotgun')).toContainText('Untrained');

  await page.getByLabel('Quality', { exact: true }).selectOption('10');
  await expect(row(page, 'Heavy Pistol')).toContainText('It costs 40,000 CR; you have 22,600 left.');
  await expect(button(page, 'Buy Heavy Pistol')).toBeDisabled();
  await button(page, 'Add Heavy Pistol as a gift or loot').click();
  await expect(item(page, 'Heavy Pistol +10')).toContainText('Gift or loot');
  await page.getByLabel('Quality', { exact: true }).selectOption('0');

  await page.getByRole('tab', { name: 'Explosives' }).click();
  await button(page, 'Buy Frag Grenade').click();
  await button(page, 'Buy Frag Grenade').click();
  await expect(item(page, 'Frag Grenade').last()).toContainText('× 2');
  await expectCredits(page, '21,800');

  await page.getByRole('searchbox', { name: 'Search the shop' }).fill('bayonet');
  await button(page, 'Look in Melee').click();
  await button(page, 'Buy Bayonet').click();
  await button(page, 'Edit Bayonet').click();
  const editor = page.getByRole('dialog');
  await editor.getByLabel('Attached to').selectOption({ label: 'KomaCorp Heavy Pistol' });
  await editor.getByLabel('Own name').fill('x'.repeat(201));
  await expect(editor.getByRole('alert')).toHaveText('A name can have 200 characters at most.');
  await editor.getByLabel('Own name').clear();
  await editor.getByLabel('Own name').pressSequentially('Old Tooth');
  await editor.getByLabel('Price paid').pressSequentially('1.5k');
  await button(editor, 'Done').click();
  await expect(item(page, 'Old Tooth (Bayonet)')).toContainText('On the KomaCorp Heavy Pistol');
  await expectCredits(page, '20,300');

  await page.getByRole('searchbox', { name: 'Search the shop' }).clear();
  await page.getByRole('tab', { name: 'Armour' }).click();
  await button(page, 'Buy Jumpsuit').click();
  await button(page, 'Edit Jumpsuit').click();
  await button(editor, 'Raise Cut improvements').click();
  await expect(button(editor, 'Price of Jumpsuit: 900')).toBeVisible();
  await editor.getByRole('switch', { name: 'Worn' }).click();
  await button(editor, 'Done').click();
  const oldSuit = item(page, 'Armoured Clothing').getByRole('switch', { name: 'Worn' });
  await expect(oldSuit).not.toBeChecked();
  await oldSuit.click();

  for (const name of ['Jumpsuit', 'Old Tooth (Bayonet)', 'Frag Grenade', 'Heavy Pistol +10']) {
    await button(page, `Remove ${name}`).last().click();
  }
  await expectCredits(page, '22,600');
  expect((await exportCharacter(page)).gear).toEqual(mara.gear);
});

test('fits technology against tech points and power', async ({ page }) => {
  await open(page, mara, 'Technology');
  const catalogue = page.getByRole('dialog', { name: /^Add/ });
  const active = (name) => page.getByRole('switch', { name: `${name} active` });

  await button(page, 'Add personal technology').click();
  await expect(item(catalogue, 'Shield Capacitor')).toContainText('Shield Capacitor needs Personal Shield.');
  await catalogue.getByRole('radio', { name: 'Crafted' }).check();
  await button(catalogue, 'Buy Infrared Lenses dormant').click();
  await expectCredits(page, '22,200');

  const lenses = item(page, 'Infrared Lenses');
  await expect(lenses).toContainText('It needs 1 power unit to run; you have none free.');
  await active('Infrared Lenses').click();
  await expect(active('Infrared Lenses')).not.toBeChecked();
  await button(lenses, 'Buy a power source').click();
  await button(page, 'Buy Power Cell').click();
  await active('Infrared Lenses').click();
  await expect(active('Infrared Lenses')).toBeChecked();

  for (const name of ['Buy Depleted Rounds', 'Buy Gel Rounds dormant']) {
    await button(page, 'Add technology to KomaCorp Heavy Pistol').click();
    await button(catalogue, name).click();
  }
  await active('Gel Rounds').click();
  await expect(active('Gel Rounds')).toBeChecked();
  await expect(active('Depleted Rounds')).not.toBeChecked();

  await button(page, 'Edit Custom Action').click();
  await page.getByRole('button', { name: /^\+10 speed/ }).click();
  await expect(button(page, 'Price of Custom Action: 9,000')).toBeVisible();
});

test('keeps an unknown item until it is removed, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, { ...mara, gear: [{ id: 'ray-gun' }] }, 'Gear');
  await expect(page.getByRole('main')).toContainText('“Ray gun” is not an item in these rules.');
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  }
  await button(page, 'Remove Ray gun').click();
  await goTo(page, 'Technology');
  await expect(page.getByText('You have no weapon or suit to fit')).toBeVisible();
});
