import { pdfPages } from '#testing/pdf-text.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { buildRobot } from './robot.ts';
import { pick } from './roster.ts';
import { buildYacht } from './ship.ts';
import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, goTo, linkOf, main, typeInto } from './wizard.ts';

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
  await expect(main(page).getByRole('group', { name: 'Pilot' })).toContainText('Piloting 5 ');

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
  const ship = {
    frame: 'bomber',
    pilot: { owner: true },
    modules: mounts.map((weapon) => ({ id: 'ship-weapon-system', weapon })),
  };
  const robot = { ...dock.robots[0], gear: [{ id: 'frag-grenade' }] };
  await importAndOpen(page, { ...mara, gear: [], ships: [ship], robots: [robot] }, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  await page.getByRole('link', { name: 'Bridge' }).click();
  await page.getByRole('button', { name: 'Spend a shot of Medium Fusion Bomb' }).click();
  await expect(main(page)).toContainText(/2 \/ 3\s*To restock, buy more/);
  await expect(page.getByRole('button', { name: /^Reload/ })).toHaveAccessibleName('Reload Medium HMG');
});

const dock = (credits, machines) => ({
  ...sample('hangar'),
  hangar: { credits, techPoints: 100 },
  ships: [],
  robots: [],
  ...machines,
});

test('a robot’s drop-downs price, preview and lock, and a weapon’s mount can go with it', async ({ page }) => {
  await importAndOpen(page, dock(6000, { robots: [{ uid: 'r', frame: 'medium-frame' }] }), 'hangar/machine-r');
  await button(page, 'Mount a weapon: Choose…').click();
  const list = page.getByRole('dialog', { name: 'Mount a weapon' });
  // The check goes from 40 to 50, which is 900 CR on top of the weapon.
  const hmg = button(list, 'HMG 13,300 CR');
  await expect(hmg).toBeDisabled();
  await expect(hmg).toHaveAccessibleDescription(/you have 4,400 left/);
  await list.getByRole('searchbox').fill('frag');
  await button(list, 'Frag Grenade 1,300 CR').hover();
  await expect(page.getByRole('region', { name: 'Preview' }).first()).toContainText('Mount Frag Grenade');
  await button(list, 'Frag Grenade 1,300 CR').click();

  await typeInto(page, 'Quantity of Frag Grenade', 2);
  await expect(main(page)).toContainText('2 of 2 in use');
  await main(page).getByLabel('Price paid', { exact: true }).fill('100');
  await expect(page.getByRole('button', { name: /^Credits: 2,300 left/ })).toBeVisible();
  await button(page, 'Remove Frag Grenade').click();
  await button(page, 'Remove 2 empty mounts').click();
  await expect(page.getByRole('button', { name: /^Credits: 4,400 left/ })).toBeVisible();
});

test('overspending leads to the ship that causes it, where its gun and mount are sold', async ({ page }) => {
  const modules = [{ id: 'ship-weapon-system', weapon: { id: 'hmg' } }, { id: 'fusion-reactor' }];
  const ships = [{ name: 'Gnat', frame: 'snub-fighter', crew: 0, modules }];
  await importAndOpen(page, dock(50_000, { ships, robots: [{ frame: 'medium-frame' }] }), 'hangar');
  const overspent = page.getByRole('listitem').filter({ hasText: '15,000 CR too many' });
  await overspent.getByRole('link', { name: 'Go to Gnat' }).click();
  await button(page, 'Quality of the frame: Ordinary').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^\+5/ })).toBeDisabled();
  await page.keyboard.press('Escape');
  await button(page, 'Remove Medium HMG').click();
  await button(page, 'Remove the empty mount').click();
  await expect(page.getByRole('button', { name: /^Credits: 3,400 left/ })).toBeVisible();
});
