import { droneBuilder, hitDrone } from './drones.ts';
import { importAndOpen } from './import-character.ts';
import { button, group, part, press, row } from './locators.ts';
import { foe, openFight } from './melee.ts';
import { pilotAndMech, robotOwner } from './robots.ts';
import { expect, test } from './test.ts';

const meter = (within, name) => within.getByRole('meter', { name, exact: true });
const log = (page) => page.getByRole('list', { name: 'Log', includeHidden: true });

test('a robot attacks, is hit and is repaired on its owner’s play sheet', async ({ page }) => {
  await importAndOpen(page, robotOwner, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  const [card, dialog] = [group(page, 'Porter'), page.getByRole('dialog')];
  await expect(card).toContainText('Run by its AI');
  await press(card, 'Attack with Heavy Pistol');
  await press(dialog, 'My dice');
  await dialog.getByText('Their figures').click();
  await dialog.getByLabel('Their defence').fill('0');
  await dialog.getByLabel('Attack die').fill('70');
  await dialog.getByLabel('Defence die').fill('10');
  await press(dialog, /^(Apply|Roll)$/);
  await page.keyboard.press('Escape');
  await expect(card).toContainText('7 / 8');
  await expect(page.getByRole('main')).toContainText('Porter (Heavy Pistol) attacks');

  await press(card, 'Porter: Defend');
  await dialog.getByLabel('Their total').fill('150');
  await dialog.getByLabel('Defence die').fill('45');
  await press(dialog, 'Next');
  await dialog.getByLabel('Their damage').fill('70');
  await dialog.getByLabel('Critical die').fill('30');
  await dialog.getByLabel('Critical resistance die').fill('20');
  await dialog.getByLabel('Component die').fill('2');
  await press(dialog, 'Apply');
  await page.reload();
  await expect(meter(card, 'Porter, Life')).toHaveAttribute('aria-valuenow', '50');
  await expect(row(card, 'Heavy Pistol')).toContainText('The weapon cannot be used');
  await expect(meter(page, 'Life')).toHaveAttribute('aria-valuenow', '125');

  await press(card, 'Porter: Repair');
  await dialog.getByLabel('What').selectOption({ label: 'Heavy Pistol mount' });
  await dialog.getByLabel('Who repairs it').selectOption({ label: 'Someone else' });
  await dialog.getByLabel('Their Repair').fill('140');
  await dialog.getByPlaceholder('Roll or type').fill('60');
  await press(dialog, /^Log Repair/);
  await expect(dialog).toContainText('Heavy Pistol mount repaired');
  await page.keyboard.press('Escape');
  await expect(row(card, 'Heavy Pistol')).not.toContainText('cannot be used');
  await press(page, 'Undo');
  await expect(row(card, 'Heavy Pistol')).toContainText('cannot be used');
});

test('a mech changes from its pilot to its AI in an encounter', async ({ page }) => {
  await openFight(page, [...pilotAndMech, foe('Thug')]);
  const figures = part(page, 'Figures');
  await press(row(page, 'Walker'), 'Walker');
  await expect(row(page, 'Walker')).toContainText('Piloted by Mara');
  const piloted = await figures.getByRole('definition').first().textContent();
  await press(row(page, 'Walker'), 'Controls');
  await page.getByRole('radio', { name: 'AI', exact: true }).check();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(log(page)).toContainText('Walker · Run by its AI');
  await press(row(page, 'Walker'), 'Walker');
  await expect(figures.getByRole('definition').first()).not.toHaveText(piloted);
  await press(page, 'Undo');
  await expect(row(page, 'Walker')).toContainText('Piloted by Mara');
});

test('a drone is deployed, shot down and recalled', async ({ page }) => {
  const character = droneBuilder([{ id: 'drone-3', name: 'Gnat' }]);
  const sniper = foe('Sniper', { attack: 300, attacks: [{ name: 'Rail gun', damage: 200, range: 100 }] });
  await openFight(page, [{ id: 'Tamsin', name: 'Tamsin', side: 'party', character, vitals: {} }, sniper]);
  const [card, gnat, dialog] = [group(page, 'Gnat'), row(page, 'Gnat'), page.getByRole('dialog')];
  await press(part(page, 'Figures'), 'Technomancy');
  await card.getByRole('radio', { name: 'Autonomous' }).check();
  await card.getByLabel('Mode').selectOption({ label: 'Attack mode' });
  await hitDrone(card, 100);
  await page.keyboard.press('Escape');
  await press(gnat, 'Gnat');
  await expect(meter(part(page, 'Figures'), 'Shield')).toHaveAttribute('aria-valuenow', '150');

  await press(row(page, 'Sniper'), 'Attack');
  await press(dialog, /^Gnat/);
  await press(dialog, 'My dice');
  await dialog.getByLabel('Attack die').fill('50');
  await expect(dialog.getByLabel('Defence die')).toHaveCount(0);
  await expect(part(dialog, 'Result')).toContainText(/\d+ against 140/);
  await press(dialog, /^(Apply|Roll)$/);
  await page.reload();
  await expect(gnat).toContainText('Shot down');
  await press(row(page, 'Tamsin'), 'Tamsin');
  await press(part(page, 'Figures'), 'Technomancy');
  await expect(meter(card, 'Gnat, Life')).toHaveAttribute('aria-valuenow', '0');
  await page.keyboard.press('Escape');

  await press(gnat, 'More');
  await button(page, 'Recall').click();
  await expect(gnat).toHaveCount(0);
});
