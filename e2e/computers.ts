import { expect } from '@playwright/test';
import { group, press } from './locators.ts';

export const news = (page) => page.getByRole('status', { name: 'What happened' });

/** Types real dice into the dialog of a move. */
export async function typeDice(page, label, dice) {
  await page.getByLabel(label, { exact: true }).fill(dice);
  await press(page, 'Use these dice');
}

/** Designs a level 3 system with a Lockout on the GM's desk, and breaks into it with KNO 3 and typed dice. */
export async function breakIntoLockedSystem(page) {
  await page.goto('./#/modules/sci-fi-additions');
  await press(page, 'New system');
  await page.getByLabel('Name', { exact: true }).fill('Vault');
  await page.getByRole('radio', { name: '3' }).check();
  await press(page, 'Add Lockout');
  await expect(page.getByLabel('Your name for it')).toHaveAccessibleDescription(/Players see/);
  for (const effect of ['terminal', 'lockout']) await page.getByLabel('Effect', { exact: true }).selectOption(effect);
  await expect(page.getByLabel('Trigger', { exact: true })).toHaveValue('failed-access');
  await expect(page.getByLabel('Reset', { exact: true })).toHaveValue('constant');
  await press(page, 'Add a file');
  await page.getByLabel('File', { exact: true }).fill('Second ledger');
  await page.getByRole('link', { name: 'Break in' }).click();
  await expect(page.getByLabel('Knowledge (KNO)')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('main')).toContainText('For the GM’s eyes only');
  await page.goForward();
  await page.getByLabel('Knowledge (KNO)').fill('3');
  await press(page, 'Start the run');

  await expect(group(page, 'Security')).toContainText('Unknown');
  await expect(page.getByRole('button', { name: /^Access with the jack/ })).toContainText('target unknown');
  expect(await page.getByRole('region', { name: 'Intrusion' }).innerHTML()).not.toMatch(/Lockout|ledger|Level/);
  await press(page, /^Analyze/);
  await typeDice(page, 'KNO dice', '2 1');
  await expect(group(page, 'Security')).toContainText('Level 3');
  await press(page, /^Access with a wrong key/);
  await expect(group(page, 'Lockout')).toContainText('Triggered');
  await press(page, 'End turn');

  await page.reload();
  await press(page, /^Deactivate.*target 13.*16\.7%/);
  await typeDice(page, 'DEX dice', '5 4');
  await typeDice(page, 'KNO dice', '6 3 6 2');
  await expect(news(page)).toContainText('17 against 13');
  await press(page, /^Access with the jack/);
  await press(page, 'End turn');
  await press(page, /^Access with the jack.*Finish it for 3 AP/);
  await typeDice(page, 'KNO dice', '4 3');
  await expect(news(page)).toContainText('You are in.');
  await press(page, 'End turn');
  await press(page, /^Search 2 AP/);
  await typeDice(page, 'INS dice', '4 4');
  await expect(group(page, 'Files')).toContainText('Second ledger');
}
