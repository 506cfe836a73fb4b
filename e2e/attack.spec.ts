import { expect } from '@playwright/test';
import { importAndOpen, sample } from './import-character.ts';
import { test } from './test.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('a critical and a counterattack carry over into the next attack, and automatic fire empties half a clip', async ({
  page,
}) => {
  const mara = sample('mara-voss');
  await importAndOpen(page, { ...mara, gear: [...mara.gear, { id: 'smg' }] }, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  const dialog = page.getByRole('dialog', { name: 'Attack' });
  async function type(boxes) {
    for (const [label, value] of Object.entries(boxes))
      await dialog.getByLabel(label, { exact: true }).fill(String(value));
  }
  const apply = () => dialog.getByRole('button', { name: 'Apply' }).click();

  await page.getByRole('button', { name: 'Defend' }).click();
  await expect(dialog.getByLabel('Damage type').locator('option:checked')).toHaveText('Thrust');
  await dialog.getByLabel('Damage type').selectOption('Cut');
  await type({ 'Their attack': 200, 'Their damage': 60, 'Attack die': 50, 'Defence die': 25 });
  await expect(dialog.getByRole('status')).toHaveText('Hit for 140%: 84 life points');
  await dialog.getByRole('button', { name: 'Still to settle: Critical' }).click();
  await type({ 'Critical die': 16, 'Critical resistance die': 10 });
  await apply();

  await page.getByRole('button', { name: 'Defend' }).click();
  await expect(dialog).toContainText('Critical −20 · Repeated defence −30');
  await dialog.getByRole('switch', { name: 'Melee attack' }).click();
  await type({ 'Their attack': 10, 'Attack die': 30, 'Defence die': 82 });
  await expect(dialog.getByRole('status')).toHaveText('Miss: counterattack at +30');
  await apply();

  await page.getByRole('button', { name: 'Attack with Unarmed' }).click();
  await expect(dialog).toContainText('Critical −20 · Counterattack +30');
  await dialog.getByLabel('Weapon', { exact: true }).selectOption({ label: 'SMG' });
  await dialog.getByText('Attacker’s situation').click();
  await dialog.getByLabel('Fire', { exact: true }).selectOption('automatic');
  await expect(dialog).toContainText('Full automatic −40 · Taking Fire −20');
  await type({ 'Attack die': 50 });
  await dialog.getByRole('button', { name: 'Roll the dice' }).click();
  const ability = await dialog.getByRole('region', { name: 'Attacker' }).locator('b').first().textContent();
  await dialog.getByRole('button', { name: 'Next target' }).click();
  await expect(dialog).toContainText('A further target of the same shot, which rolled 50.');
  await expect(dialog).toContainText('Full automatic −40 · Taking Fire −20');
  await type({ 'Defence die': 30 });
  await expect(dialog).toContainText(`${Number(ability.replace('−', '-')) + 50} against 30`);
  await apply();
  await expect(page.getByRole('listitem', { name: 'SMG' })).toContainText('8 / 16');
});
