import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, main } from './wizard.ts';

test('a ready-made character is legal, and its PDF is three clicks from the first screen', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Ready-made' }).click();
  const cast = page.getByRole('region', { name: 'Ready-made' }).getByRole('button');
  await expect(cast).toHaveCount(10);
  const name = await cast.first().textContent();
  await cast.first().click();

  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'PDF', exact: true }));
  expect(buffer.subarray(0, 4).toString()).toBe('%PDF');
});

test('a random character keeps to the wishes, and joins the roster', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await page.getByRole('link', { name: 'Random' }).click();
  await page.getByLabel('Race').selectOption('Lupa');
  await page.getByLabel('Class').selectOption('Scum');
  const [concept] = await page.getByLabel('Concept').selectOption({ index: 2 });
  await page.getByLabel('Level').selectOption('3');
  await page.getByRole('button', { name: 'Roll a character' }).click();

  await expect(main(page).getByText('Lupa Scum, level 3')).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  expect(await exportCharacter(page)).toMatchObject({ concept, createdAtLevel: 3 });

  await page.goBack();
  await page.getByRole('button', { name: 'New character' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Race' })).toBeVisible();
  await page.getByTitle('Your characters').click();
  await expect(page.getByText('2 characters in this browser.')).toBeVisible();
});
