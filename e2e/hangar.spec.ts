import { pdfPages } from '#testing/pdf-text.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { buildRobot } from './robot.ts';
import { pick } from './roster.ts';
import { buildYacht } from './ship.ts';
import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, goTo, linkOf, main } from './wizard.ts';

const mara = sample('mara-voss');

test('a yacht and a robot are built by hand, kept, handed on and printed with their owner', async ({
  page,
  browser,
}) => {
  // She has 22,600 CR left, and the two cost 552,400.
  await importAndOpen(page, { ...mara, ledger: [...mara.ledger, { credits: 530_000, note: 'A windfall' }] }, 'hangar');
  await buildYacht(page);
  await goTo(page, 'Hangar');
  await buildRobot(page);
  await page.reload();
  await goTo(page, 'Hangar');
  await expect(page.getByRole('button', { name: /^Credits: 200 left/ })).toBeVisible();
  await button(page, 'Duplicate Medium robot').click();
  await expect(page.getByRole('button', { name: /^Credits: 6,200 over/ })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  const file = await exportCharacter(page);
  expect([file.ships.length, file.robots.length]).toEqual([1, 1]);

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(page.url().replace(/#.*/, ''));
  await pick(other, file);
  await other.getByRole('link', { name: 'Sheet for Mara Voss' }).click();
  await expect(button(other, 'Life points: 2,775')).toBeVisible();
  await expect(button(other, 'Frame check: 80')).toBeVisible();
  expect(await exportCharacter(other)).toEqual(file);
  const pages = await pdfPages((await downloadFrom(other, button(other, 'PDF'))).buffer);
  expect(pages.at(-2)).toMatch(/Yacht.*2,775.*Starship/is);
  expect(pages.at(-1)).toMatch(/Medium robot.*6,400/is);
  await other.close();
});

test('a party’s ship stands alone, is flown by a character, and is shared and reviewed', async ({ page }) => {
  await importAndOpen(page, mara, 'sheet');
  await page.goto('./#/start');
  await button(page, 'New hangar').click();
  await page.getByLabel('Name of the hangar').fill('The crew’s dock');
  await main(page)
    .getByRole('button', { name: /^Start from/ })
    .first()
    .click();
  await main(page).getByRole('combobox', { name: 'Pilot' }).selectOption('Mara Voss');
  await expect(main(page).getByLabel('Piloting')).toHaveValue('5');

  const link = await linkOf(page);
  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The crew’s dock');
  await expect(page.getByRole('button', { name: /^Slots: / })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Characteristics' })).toHaveCount(0);

  await page.goto('./#/review');
  await button(page, 'Paste').click();
  await page.getByRole('dialog').getByRole('textbox').fill(link);
  await button(page, 'Import').click();
  await page.getByRole('link', { name: 'The crew’s dock' }).click();
  await expect(page.getByRole('group', { name: 'Verdict' })).toContainText('Legal');
  await expect(page.getByRole('group', { name: 'For you to check' })).toContainText('Funds of 1,000,000 CR');
});

test('dropped bombs are bought again, not reloaded, and an older hangar says that the rules changed', async ({
  page,
}) => {
  const dock = sample('hangar');
  await importAndOpen(page, { ...dock, rulesVersion: 1 }, 'hangar');
  await expect(page.getByText('The rules changed')).toBeVisible();

  const mounts = [{ id: 'fusion-bomb', quantity: 3 }, { id: 'hmg' }];
  const ship = { frame: 'bomber', modules: mounts.map((weapon) => ({ id: 'ship-weapon-system', weapon })) };
  const robot = { ...dock.robots[0], gear: [{ id: 'frag-grenade' }] };
  await importAndOpen(page, { ...mara, gear: [], ships: [ship], robots: [robot] }, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  await page.getByRole('button', { name: 'Spend a shot of Medium Fusion Bomb' }).click();
  await expect(main(page)).toContainText(/2 \/ 3\s*To restock, buy more/);
  await expect(page.getByRole('button', { name: /^Reload/ })).toHaveAccessibleName('Reload Medium HMG');
});
