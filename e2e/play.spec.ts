import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { importAndOpen, sample } from './import-character.ts';
import { press } from './locators.ts';
import { backupOf, pick } from './roster.ts';
import { test } from './test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const left = (page, name, points) =>
  expect(page.getByRole('meter', { name })).toHaveAttribute('aria-valuenow', String(points));

async function type(page, boxes) {
  for (const [label, text] of Object.entries(boxes)) await page.getByLabel(label, { exact: true }).fill(String(text));
}

async function play(page) {
  await importAndOpen(page, sample('mara-voss'), 'sheet');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
}

async function nextRound(page, round) {
  await press(page, 'Next round');
  await page.reload();
  await expect(page.getByRole('group', { name: 'Vitals' })).toContainText(`Round ${round}`);
}

async function ownDice(dialog) {
  const own = dialog.getByRole('button', { name: 'My dice' });
  if ((await own.getAttribute('aria-pressed')) === 'false') await own.click();
}

async function shoot(page, weapon, boxes, verdict) {
  const dialog = page.getByRole('dialog');
  await press(page, weapon);
  await ownDice(dialog);
  if (!(await dialog.getByLabel('Their defence').isVisible())) await dialog.getByText('Their figures').click();
  await type(page, boxes);
  await expect(dialog).toContainText(verdict);
  // The hit forces a check, which Roll makes.
  await press(dialog, 'Roll');
  await press(dialog, 'Done');
}

test('a three-round fight, a vacuum and a rest, with typed dice and a reload between rounds', async ({ page }) => {
  await play(page);
  const dialog = page.getByRole('dialog');
  const pistol = 'Attack with KomaCorp Heavy Pistol';
  const shot = { 'Their defence': 40, 'Their AT': 2, 'Attack die': 70, 'Defence die': 20 };

  await shoot(page, pistol, shot, 'Hit for 80%: 40 life points');
  await nextRound(page, 2);
  await left(page, 'clip', 7);

  await press(page, 'Defend');
  await ownDice(dialog);
  await type(page, { 'Their total': 190, 'Defence die': 20 });
  // 190 against 75 + 20.
  await expect(dialog).toContainText('Hit by 95');
  await press(dialog, 'Next');
  await press(dialog.getByRole('group', { name: 'Damage type' }), /^Cut/);
  await type(page, { 'Their damage': 50 });
  await press(dialog, 'Apply');
  await press(page, 'Write your own');
  await type(page, { Name: 'Winded', Modifier: -20, 'Rounds left': 2 });
  await press(page, 'Save');
  await nextRound(page, 3);
  await left(page, 'Life', 85);

  // 95 + 70, less 20 for being winded and 10 for Taking Fire.
  await shoot(page, pistol, shot, '135 against 60');
  await left(page, 'clip', 6);
  await press(page, 'No spare clip to reload KomaCorp Heavy Pistol');
  await press(page, 'Reload anyway');
  await nextRound(page, 4);
  await left(page, 'clip', 8);
  await expect(page.getByRole('group', { name: 'Conditions' })).not.toContainText('Winded');

  await press(page, 'Hazards');
  await type(page, { 'Round of exposure': 4, 'Physical resistance die': 20 });
  await press(page, 'Apply');
  await press(page, 'Close');
  await left(page, 'Life', 75);

  await press(page, 'Rest');
  await expect(dialog).toContainText('Regeneration 2: 20 each day');
  await press(page, 'Rest for 1 day');
  await left(page, 'Life', 95);
  await page.reload();
  await press(page, 'Undo');
  await left(page, 'Life', 75);
});

test('a roll shows its odds, takes switches and fatigue, and is logged', async ({ page }) => {
  await play(page);
  const dialog = page.getByRole('dialog');
  await page.getByRole('switch', { name: /Severe Phobia/ }).click();
  await press(page, 'Roll KomaCorp Heavy Pistol, Attack: 35');
  await page.getByRole('radio', { name: '1: +15' }).check();
  await expect(dialog.getByRole('row', { name: /^Difficult/ })).toContainText('31%');
  await dialog.getByRole('textbox', { name: 'Attack die' }).fill('100');
  await dialog.getByRole('textbox', { name: 'second die' }).fill('35');
  await expect(dialog.getByRole('status')).toContainText('185 Absurd');
  await press(page, 'Done');
  await expect(page.getByRole('meter', { name: 'Fatigue' })).toHaveAttribute('aria-valuetext', '7 of 8');

  await page.getByRole('radio', { name: 'Skills' }).check();
  await press(page, /^Roll Strength/);
  await press(page, 'Roll Strength');
  await press(page, 'Done');
  await page.getByRole('radio', { name: 'Log' }).check();
  await expect(page.getByRole('list', { name: 'Rolls and changes' }).getByRole('listitem')).toHaveText([
    /^Strength: .*d10 /,
    /185, Absurd.*Effort \+15/,
    /^On: /,
  ]);
});

test('play state goes with a deleted character, and comes back only with Undo', async ({ page }) => {
  const file = {
    name: 'mara.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ ...sample('mara-voss'), id: 'mara' })),
  };
  const open = () => page.getByRole('link', { name: 'Play Mara Voss' }).click();
  async function remove() {
    await page.getByRole('link', { name: 'Beyond Science' }).click();
    await press(page, 'Delete Mara Voss');
    await expect(page.getByText('Deleted Mara Voss.')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Who will you be');
  }
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles(file);
  await open();
  await type(page, { 'Life amount': 25 });
  await press(page, 'Lose Life');
  await remove();
  await press(page, 'Undo');
  await open();
  await page.reload();
  await left(page, 'Life', 100);
  await remove();
  await page.getByLabel('Import').setInputFiles(file);
  await open();
  await left(page, 'Life', 125);
});

test('play state from a newer release can be downloaded as it is', async ({ page }) => {
  const data = { ...sample('play'), version: 2 };
  const documents = [
    { kind: 'character', id: 'mara', data: { ...sample('mara-voss'), id: 'mara' } },
    { kind: 'play', id: 'mara', data },
  ];
  const buffer = Buffer.from(JSON.stringify({ format: 'beyond-science-backup', version: 1, documents }));
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('link', { name: 'Play Mara Voss' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download what was saved')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(data);
  await press(page, 'Discard it and start afresh');
  await left(page, 'Life', 125);
});

test('keeping both gives each restored copy its own play state', async ({ page }) => {
  const mara = { ...sample('mara-voss'), id: 'mara' };
  async function restore(character, lifeLost) {
    const play = { kind: 'play', id: 'mara', data: { version: 1, vitals: { lifeLost } } };
    const backup = backupOf([character]);
    await pick(page, { ...backup, documents: [play, ...backup.documents] });
  }
  await page.goto('./');
  await restore(mara, 10);
  await press(page, 'Dismiss');
  await restore({ ...mara, name: 'Older Mara' }, 20);
  await press(page, 'Keep both');
  await press(page, 'Dismiss');
  await restore(mara, 30);
  await expect(page.getByRole('dialog')).toContainText(/Mara Voss in play.*10 life points lost.*30 life points lost/);
  await press(page, 'Keep both');
  await press(page, 'Dismiss');
  for (const [name, life] of Object.entries({ 'Mara Voss': 115, 'Older Mara': 105, 'Mara Voss (copy)': 95 })) {
    await page.getByRole('link', { name: `Play ${name}`, exact: true }).click();
    await left(page, 'Life', life);
    await page.goBack();
  }
});
