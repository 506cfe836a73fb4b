import { expect } from '@playwright/test';

/** Buys a piece of kit on the Sci-Fi Additions step. */
export async function buyKit(page, name) {
  await page.getByRole('button', { name: `Buy ${name}`, exact: true }).click();
  await expect(page.getByRole('button', { name: `Remove ${name}`, exact: true })).toBeVisible();
}

/** One of the module's cards on the play sheet. */
export function playCard(page, name) {
  return page.getByRole('region', { name: 'Sci-Fi Additions' }).getByRole('group', { name, exact: true });
}

export async function typeInto(place, label, text) {
  await place.getByLabel(label, { exact: true }).fill(text);
  await place.getByLabel(label, { exact: true }).press('Tab');
}
