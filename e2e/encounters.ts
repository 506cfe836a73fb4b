import { expect } from '@playwright/test';
import { link, press } from './locators.ts';
import { fileOf } from './roster.ts';

/** Hands these characters to Review, new or returned. */
export async function review(page, ...characters) {
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles(characters.map((one) => fileOf(one)));
  await expect(page.getByText(/^(Added|Took in)/).last()).toBeVisible();
}

/** Puts these characters in the party, and opens the list of encounters. */
export async function reviewParty(page, ...characters) {
  await review(page, ...characters);
  for (const { name } of characters) await expect(page.getByRole('link', { name })).toBeVisible();
  await link(page, 'Encounters').click();
}

/** From the list of encounters: a fight with the party alone in it. */
export async function fightAlone(page) {
  await press(page, 'Fight now');
  await press(page.getByRole('dialog'), 'Close');
}

/** In the dialog that Add fighters opens. */
export async function addFromBestiary(page, name, count = 1) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('spinbutton', { name: 'How many' }).fill(String(count));
  await dialog.getByLabel('Search creatures').fill(name);
  await dialog.getByRole('list', { name: 'Creatures' }).getByRole('button', { name }).first().click();
  await press(dialog, 'Add');
}

export async function loseLife(page, name, amount) {
  await press(page.getByRole('listitem', { name, exact: true }), 'Life and conditions');
  await page.getByLabel('Life amount').fill(String(amount));
  await press(page, 'Lose Life');
  await page.keyboard.press('Escape');
}
