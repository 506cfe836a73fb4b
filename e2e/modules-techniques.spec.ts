import { technomancer } from '#testing/techniques.ts';
import { importAndOpen } from './import-character.ts';
import { learnTechnique, levelChip, techniqueCard } from './techniques.ts';
import { expect, test } from './test.ts';

test('a technique is learnt, unlocks another, and is used in play', async ({ page }) => {
  await importAndOpen(page, technomancer(7, [{ id: 'combat-hacking', level: 2 }]), 'technomancy');
  await expect(techniqueCard(page, 'Sabotage')).toContainText('needs Pulse II; you have not learnt it');
  await learnTechnique(page, 'Pulse', 'IV', 'Heavy');
  await expect(page.getByRole('table', { name: 'Pulse, figures' })).toContainText('100 ft30 m');
  await expect(levelChip(page, 'Sabotage', 'I')).toBeEnabled();

  await page.goto(page.url().replace(/technomancy$/, 'play'));
  const pulse = page.getByRole('group', { name: 'Pulse', exact: true });
  await pulse.getByRole('button', { name: 'Use Pulse, Heavy' }).click();
  const hacking = page.getByRole('group', { name: 'Combat Hacking', exact: true });
  await hacking.getByLabel('Task').selectOption('Berserk');
  await hacking.getByLabel('Target').selectOption('Synthetic');
  await hacking.getByRole('radio', { name: 'd20 Modern' }).check();
  await hacking.getByLabel('Check, 1d20').fill('19');
  await hacking.getByRole('button', { name: 'Log Berserk' }).click();
  await page.getByRole('button', { name: 'Next round' }).click();
  await expect(pulse).toContainText('Ready in 2 rounds');
  await expect(page.getByRole('group', { name: 'Running effects' })).toContainText('Berserk (synthetic) 1 round left');

  await hacking.getByText('Siphon credits').click();
  await hacking.getByLabel('Funds, 3d4').fill('7');
  await hacking.getByRole('button', { name: 'Log siphon' }).click();
  await hacking.getByRole('button', { name: 'Add 700 CR to my credits' }).click();
  await page.goto(page.url().replace(/play$/, 'log'));
  await expect(page.getByText('Siphoned by Combat Hacking').first()).toBeVisible();
});
