import { expect } from '@playwright/test';
import { importAndOpen, sample } from './import-character.ts';
import { press } from './locators.ts';
import { test } from './test.ts';

test.use({ viewport: { width: 390, height: 844 } });

const chip = (page, group, name) =>
  page.getByRole('dialog').getByRole('group', { name: group, exact: true }).getByRole('button', { name });
const pressed = (page) => page.getByRole('dialog').getByRole('button', { pressed: true });

async function play(page) {
  const mara = sample('mara-voss');
  await importAndOpen(page, { ...mara, gear: [...mara.gear, { id: 'smg' }] }, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  return page.getByRole('dialog');
}

/** With this seed, the first 16 dice after a load show from 30 to 80. */
function loadDice(page) {
  return page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(8958) : random(array));
  });
}

test('three rounds on a phone, with no modifier typed', async ({ page }) => {
  await loadDice(page);
  const dialog = await play(page);
  const result = dialog.getByRole('region', { name: 'Result' });
  const attack = () => press(page, 'Attack with KomaCorp Heavy Pistol');

  // She takes aim at someone behind a crate, and is missed.
  await attack();
  await expect(dialog.getByRole('textbox')).toHaveCount(0);
  await expect(dialog.getByRole('group', { name: 'Odds' })).toContainText(/Defence 100\d+% hit\d+ damage/);
  await chip(page, 'Cover', 'Half −40').click();
  await chip(page, 'Aim', '1 round +10').click();
  await press(dialog, 'Close');
  await press(page, 'Defend');
  await dialog.getByLabel('Their total').fill('90');
  await press(dialog, 'Roll');
  await expect(result).toContainText(/^Miss.*90 against 1\d\d/);
  await expect(dialog.getByLabel('Their damage')).toHaveCount(0);
  await press(dialog, 'Done');
  await press(page, 'Next round');

  // Cover and aim have outlasted the round and a reload. She shoots at the head, and is hit.
  await page.reload();
  await attack();
  await expect(pressed(page)).toHaveText([/^KomaCorp/, /^Foe 1/, /^Up to 45 m/, /^Half/, /^1 round/]);
  await press(dialog, 'Pick a part of the body');
  await dialog.locator('[data-spot=head]').click();
  await chip(page, 'Fatigue', '2 points +30').click();
  await expect(dialog).toContainText('Cover −40 · Aiming +10 · Taking Fire −10 · Called shot −60 · Effort +30');
  await press(dialog, 'Roll');
  await expect(result).toContainText(/Damage50Thrust.*Called shot: head/);
  const [, total, die] = (await result.textContent()).match(/Attack(\d+)Rolled (\d+)/);
  expect(total - die).toBe(95 - 40 + 10 - 10 - 60 + 30);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listitem', { name: 'KomaCorp Heavy Pistol' }).first()).toContainText('7 / 8');
  await expect(page.getByRole('meter', { name: 'Fatigue' })).toHaveAttribute('aria-valuetext', '6 of 8');
  await press(page, 'Defend');
  await dialog.getByLabel('Their total').fill('230');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('You are hit by');
  const [totals] = (await dialog.textContent()).match(/230 against \d+/);
  await page.reload();
  await press(page, 'Take the hit');
  await expect(dialog).toContainText(totals);
  await dialog.getByLabel('Their damage').fill('40');
  const [, lost] = (await dialog.getByRole('status').textContent()).match(/(\d+) life points/);
  await press(dialog, 'Apply');
  await expect(page.getByRole('meter', { name: 'Life' })).toHaveAttribute('aria-valuenow', String(125 - lost));
  await press(page, 'Next round');

  // Aim and fatigue are spent. Another foe has no cover, and gets a burst.
  await attack();
  await expect(pressed(page)).toHaveText([/^KomaCorp/, /^Foe 1/, /^Up to 45 m/, /^Half/, /^Head/]);
  await chip(page, 'Target', 'Foe 2').click();
  await chip(page, 'Weapon', /^SMG/).click();
  await chip(page, 'Fire', 'Burst −20').click();
  await expect(pressed(page)).toHaveText([/^SMG/, /^Foe 2/, /^Up to/, /^Burst/, /^1 m/]);
  await press(dialog, 'Roll');
  await expect(result).toContainText(/No cover\d+Half cover/);
  await press(dialog, 'Done');
  await press(page, 'Undo');
  await page.getByRole('radio', { name: 'Log' }).check();
  await expect(page.getByText(/attacks Foe 2: \d+\. 45 Thrust damage/)).toHaveCount(2);
});

test('a critical and a counterattack carry over into the next attack, and automatic fire empties half a clip', async ({
  page,
}) => {
  const dialog = await play(page);
  async function type(boxes) {
    for (const [label, value] of Object.entries(boxes))
      await dialog.getByLabel(label, { exact: true }).first().fill(String(value));
  }

  await press(page, 'Defend');
  await press(dialog, 'My dice');
  await dialog.getByText('More', { exact: true }).click();
  await press(dialog, 'Roll for them too');
  await type({ 'Their attack': 200, 'Attack die': 50, 'Defence die': 25 });
  await press(dialog, 'Next');
  await expect(chip(page, 'Damage type', 'Thrust')).toHaveAttribute('aria-pressed', 'true');
  await chip(page, 'Damage type', 'Cut').click();
  await type({ 'Their damage': 60 });
  await expect(dialog.getByRole('status')).toHaveText('Hit for 140%: 84 life points');
  await press(dialog, /^Type dice for Critical/);
  await type({ 'Critical die': 16, 'Critical resistance die': 10 });
  await press(dialog, 'Apply');

  await press(page, 'Defend');
  await expect(dialog).toContainText('Critical −20 · Repeated defence −30');
  await press(dialog, 'Melee');
  await type({ 'Their total': 40, 'Defence die': 82 });
  await expect(dialog.getByRole('status')).toHaveText('Miss: counterattack at +30');
  await press(dialog, 'Apply');

  await press(page, 'Attack with Unarmed');
  await expect(dialog).toContainText('Critical −20 · Counterattack +30');
  await chip(page, 'Weapon', /^SMG/).click();
  await chip(page, 'Fire', 'Full automatic').click();
  await expect(dialog).toContainText('Full automatic −40 · Taking Fire −20');
  await type({ 'Attack die': 50 });
  const total = (await dialog.getByRole('status').textContent()).replace('Call out ', '');
  await chip(page, 'Targets', 'Foe 2').click();
  const second = dialog.getByRole('region', { name: 'Foe 2', exact: true });
  await second.getByText('Their figures').click();
  await second.getByLabel('Their defence').fill('0');
  await second.getByLabel('Defence die').fill('30');
  await expect(dialog).toContainText(`${total} against 30`);
  await press(dialog, 'Apply');
  await expect(page.getByRole('listitem', { name: 'SMG' }).first()).toContainText('8 / 16');

  await press(page, 'Attack with SMG');
  await dialog.getByText('More', { exact: true }).click();
  await press(dialog, /^Same shot, further target/);
  await expect(dialog.getByRole('status')).toHaveText(`Call out ${total}`);
  await press(dialog, 'Apply');
  await expect(page.getByRole('listitem', { name: 'SMG' }).first()).toContainText('8 / 16');
});
