import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const BLANK = { format: 'beyond-science-character', version: 1 };

export function sample(name) {
  return JSON.parse(readFileSync(new URL(`../src/documents/samples/v1-${name}.json`, import.meta.url), 'utf8'));
}

/** Imports a character on the first screen, and opens it at a step of the wizard or at its sheet. */
export async function importAndOpen(page, character, step) {
  const id = crypto.randomUUID();
  const buffer = Buffer.from(JSON.stringify({ ...character, id }));
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles({ name: 'character.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.goto(`./#/characters/${id}/${step}`);
  await expect(page.getByRole('button', { name: 'Share', exact: true })).toBeVisible();
}
