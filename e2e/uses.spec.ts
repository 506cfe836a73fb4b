import { expect } from '@playwright/test';
import { fightAlone } from './encounters.ts';
import { BLANK, importAndOpen } from './import-character.ts';
import { test } from './test.ts';

const hunter = {
  ...BLANK,
  name: 'Kesh',
  race: { id: 'caius' },
  class: { id: 'scum' },
  levels: [{ genetics: [{ id: 'phase-out' }, { id: 'chameleon-skin' }] }],
  gear: [{ id: 'fire-extinguisher' }],
};

test('a player phases out, counts a quarry and uses a tool up, on a phone and through a reload', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const group = (name) => page.getByRole('group', { name, exact: true });
  const show = (name) => page.getByRole('radio', { name, exact: true }).check();
  await importAndOpen(page, hunter, 'sheet');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await show('Abilities');

  await press('Phase out: Phase Out');
  await expect(group('Phase Out')).toContainText('On for 1 round');
  await page.getByLabel('A foe you have faced').fill('Vex');
  await press('Add');
  await press('Raise Times faced before: Vex');
  await page.getByRole('switch', { name: 'Vex' }).click();
  await press('Their check: Chameleon Skin');
  await page.getByLabel('Their Notice').fill('80');
  await page.getByLabel('Notice, 1d100').fill('59');
  await press('Log Chameleon Skin');
  await expect(group('Chameleon Skin')).toContainText('139 against 140. You go unseen.');

  await press('Next round');
  await page.reload();
  await show('Abilities');
  await expect(group('Phase Out')).toContainText('Back in 4 rounds');
  await expect(page.getByRole('button', { name: 'Phase out: Phase Out' })).toBeDisabled();
  await expect(group('The Grand Hunt')).toContainText('+10');
  await expect(page.getByRole('switch', { name: 'Vex' })).toBeChecked();

  await show('Gear');
  await press('Spray: Fire Extinguisher');
  await expect(group('Fire Extinguisher')).toContainText('9 of 10 left');
  await press('Refill: Fire Extinguisher');
  await expect(group('Fire Extinguisher')).toContainText('10 of 10 left');
});

test('in an encounter, a Praav soothes another fighter', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const praav = { ...BLANK, name: 'Sel', race: { id: 'praav' }, class: { id: 'scum' }, levels: [{}] };
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles(
    [praav, hunter].map((one) => ({
      name: `${one.name}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(one)),
    })),
  );
  await expect(page.getByRole('link', { name: 'Kesh' })).toBeVisible();
  await page.getByRole('link', { name: 'Encounter' }).click();
  await fightAlone(page);
  await page
    .getByRole('listitem', { name: 'Sel', exact: true })
    .getByRole('button', { name: 'Life and conditions' })
    .click();
  await press('Soothe Kesh');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listitem', { name: 'Kesh', exact: true })).toContainText('Soothed');
});
