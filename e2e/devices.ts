import { expect } from '@playwright/test';

/** On the Technomancy step: starts from one of the ready designs, and returns its form. */
export async function startDesign(page, name) {
  await page.getByRole('radio', { name: /^Devices/ }).check();
  await page
    .getByRole('region', { name: /^Start/ })
    .getByRole('button', { name })
    .click();
  return page.getByRole('group', { name: 'Design', exact: true });
}

export async function finishDesign(page) {
  await page.getByRole('button', { name: 'Mark as finished' }).click();
  await expect(page.getByRole('button', { name: 'Back to a draft' })).toBeVisible();
}
