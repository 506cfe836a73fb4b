import { expect, test } from './test.ts';
import { importAndOpen, sample } from './import-character.ts';

const mara = sample('mara-voss');

const level = (page, number) => page.getByRole('listitem', { name: `Level ${number}`, exact: true });

test('shows what each level bought and changed, and the sheet as it stood', async ({ page }) => {
  await importAndOpen(page, { ...mara, plannedLevels: [{ abilities: { attack: 500 } }] }, 'timeline');
  await expect(level(page, 1)).toContainText('Machine Lord 1 heritage point');
  await expect(level(page, 2)).toContainText('Change of class to Scum');
  await expect(level(page, 3)).toContainText('Planned');
  await expect(level(page, 3)).toContainText('too many');
  await expect(level(page, 2)).not.toContainText('too many');
  await level(page, 2).getByText('What changed').click();
  await expect(level(page, 2).getByRole('list', { name: 'Skills' })).toContainText('Theft');

  await page.getByRole('button', { name: 'Hide Defence' }).click();
  await page.getByLabel('Add a value').selectOption('Theft');
  const table = page.getByRole('table', { name: 'Values by level' });
  await expect(table.getByRole('columnheader').nth(3)).toHaveText('Theft');
  const cells = await table.getByRole('row').nth(1).getByRole('cell').allTextContents();

  await page.getByRole('link', { name: 'Sheet at level 1' }).click();
  await expect(page.getByText('Human Operative, level 1')).toBeVisible();
  await expect(page.getByRole('button', { name: `Theft: ${cells[2]}`, exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Level after' }).click();
  await expect(page.getByText('Human Scum, level 2')).toBeVisible();

  await page.goBack();
  await level(page, 1).getByRole('link', { name: 'Attack, 70 points' }).click();
  await expect(page.getByRole('spinbutton', { name: 'Attack points', exact: true })).toHaveValue('70');
});

test('fits fifty levels on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const levels = [...mara.levels, ...Array.from({ length: 48 }, () => ({ abilities: { notice: 5 } }))];
  await importAndOpen(page, { ...mara, levels }, 'timeline');
  await expect(level(page, 50)).toContainText('Notice, 5 points');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});
