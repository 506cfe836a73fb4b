import { linksIn, unpackLinks } from '#documents/exchange/link.ts';
import { sample } from './import-character.ts';
import { button, link, part } from './locators.ts';
import { backupOf, downloaded, pick } from './roster.ts';
import { expect, test } from './test.ts';
import { exportCharacter, linkOf, main } from './wizard.ts';

const RIM = { ...sample('campaign'), rules: { startingLevel: 1 } };
const MARA = { ...sample('mara-voss'), id: 'mara' };
const stored = (kind, id, data) => ({ kind, id, updatedAt: 1, summary: { name: id }, data });
const notes = (page) => page.getByLabel('Private notes');
const dialog = (page) => page.getByRole('dialog');

/** The Rim is run here, and Ann's character is its party. */
async function atHome(page, ...documents) {
  const backup = backupOf([MARA]);
  const latest = { at: 1, character: { ...MARA, id: 'ann', name: 'Ann Tal' } };
  backup.documents.push(
    stored('campaign', RIM.id, RIM),
    stored('gm', RIM.id, { version: 1, isGm: true, past: { rules: [], entries: [] } }),
    stored('review', 'r', { format: 'beyond-science-review', version: 1, desk: RIM.id, latest }),
    ...documents,
  );
  await page.goto('./');
  await pick(page, backup);
  await button(page, 'Dismiss').click();
  await link(page, 'GM’s desk').click();
  await expect(part(page, 'Party')).toContainText('Ann Tal');
}

test('a new GM is led to a campaign, and a player is shown its rules', async ({ page }) => {
  await page.goto('./');
  await link(page, 'GM’s desk').click();
  const next = page.getByRole('list', { name: 'First steps' }).locator('[aria-current=step]');
  await button(next, 'Set up a campaign').click();
  await page.getByLabel('Name').fill('Core');
  await link(page, 'Its home').click();
  await expect(page.getByRole('heading', { level: 1, name: 'Core' })).toBeVisible();
  await expect(next).toContainText('Gather the players');

  await link(page, 'Settings').click();
  await button(page, 'I am not its GM: only play in it').click();
  await link(page, 'Campaign').click();
  await expect(page.getByRole('heading', { name: 'House rules' })).toBeVisible();
  await expect(notes(page)).toBeHidden();
});

test('nothing private reaches players, and a backup has all of it', async ({ page }) => {
  await atHome(page);
  await notes(page).fill('SECRET plot');
  await page.getByLabel('Amount').fill('1.5k');
  await page.getByLabel('For', { exact: true }).fill('SECRET bribe');
  await button(page, 'Pay in').click();
  await button(page, 'New game').click();
  await page.getByLabel('Title').fill('SECRET title');
  await page.getByLabel('What happened').fill('SECRET game');

  await button(page, 'Full character').click();
  await dialog(page).getByLabel('Name').fill('Captain Orr');
  await dialog(page).getByLabel('Race').selectOption('Human');
  await dialog(page).getByLabel('Level').selectOption('4');
  await button(page, 'Roll a character').click();
  await button(page, 'Captain Orr').click();
  await expect(dialog(page)).toContainText(/level\s4/);
  await dialog(page).getByLabel('Private note').fill('SECRET traitor');
  await link(page, 'Edit').click();
  const boss = await exportCharacter(page);
  expect(boss.campaign.id).toBe(RIM.id);

  await page.goto('./#/campaign');
  await link(page, 'Settings').click();
  await link(page, 'Build a character').click();
  await button(page, 'New character').click();
  const built = await exportCharacter(page);
  await page.goto('./#/campaign');
  const { value } = await unpackLinks(linksIn(await linkOf(page))).next();
  await button(page, 'Share').click();
  const file = await downloaded(page, 'Download the file');
  await button(page, 'Close').click();
  for (const sent of [boss, built, file, JSON.parse(new TextDecoder().decode(value))]) {
    expect(JSON.stringify(sent)).toContain(RIM.name);
    expect(JSON.stringify(sent)).not.toContain('SECRET');
  }
  const backup = JSON.stringify(await downloaded(page, 'Back up'));
  for (const word of ['plot', 'bribe', 'title', 'game', 'traitor']) expect(backup).toContain(`SECRET ${word}`);
});

test('notes outlive a reload, a second tab, a restore and the campaign’s removal', async ({ page, context }) => {
  await atHome(page, ...sample('home').documents);
  await notes(page).fill('');
  await notes(page).pressSequentially('Half a thou');
  await page.reload();
  await expect(notes(page)).toHaveValue('Half a thou');
  const other = await context.newPage();
  await other.goto('./#/campaign');
  await notes(other).fill('Half a thought');
  await expect(notes(page)).toHaveValue('Half a thought');
  await other.close();

  await link(page, 'Settings').click();
  await button(page, 'Remove the campaign').click();
  await expect(page.getByText(/cast, games and notes are now under “The book alone”/)).toBeVisible();
  await link(page, 'Campaign').click();
  await expect(part(page, 'Left from The Rim').getByLabel('Its notes')).toHaveValue('Half a thought');
  await expect(part(page, 'Left from The Rim')).toContainText('10,500 CR');
  await expect(part(page, 'Cast')).toContainText('Old Rust');
  await expect(part(page, 'Games so far')).toContainText('Game 1: The wreck');
  await button(page, 'Undo').click();
  await expect(notes(page)).toHaveValue('Half a thought');
  await expect(part(page, 'Cast')).toContainText('Old Rust');

  await link(page, 'All campaigns').click();
  await pick(page, sample('home'));
  await expect(dialog(page)).toContainText('Gone from the notes: Half a thought');
  await button(page, 'Keep both').click();
  await link(page, 'The Rim').click();
  await expect(notes(page)).toHaveValue('Half a thought');
  await expect(part(page, 'A second version: The Rim').getByLabel('Its notes')).toHaveValue(/The beacon is bait/);
});

test('the cast joins encounters, and a boss whose character is deleted keeps its note', async ({ page }) => {
  await atHome(page, ...sample('home').documents);
  await button(page, 'Old Rust').click();
  await button(page, 'Edit').click();
  await dialog(page).getByLabel('Name', { exact: true }).first().fill('Young Rust');
  await dialog(page).getByRole('button', { name: /^Save/ }).click();
  await button(page, 'Close').click();
  await button(page, 'Add Young Rust to an encounter').click();
  await button(page, 'A new encounter').click();
  await expect(page).toHaveURL(/encounters/);
  await link(page, 'Campaign').click();
  await button(page, 'Add Mara Voss to an encounter').click();
  await button(dialog(page), 'Encounter 1').click();
  await part(page, 'Prepared encounters').getByRole('link', { name: 'Encounter 1' }).click();
  for (const name of ['Young Rust', 'Mara Voss']) await expect(main(page)).toContainText(name);

  await link(page, 'Campaign').click();
  await button(page, 'From the bestiary').click();
  await page.getByRole('searchbox', { name: 'Search creatures' }).fill('street thug');
  await button(dialog(page), 'Add').click();
  await button(page, 'Street thug').click();
  await button(page, 'Remove').click();
  await expect(part(page, 'Cast').getByRole('listitem')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(part(page, 'Cast').getByRole('listitem')).toHaveCount(3);

  await link(page, 'Characters').click();
  await button(page, 'Delete Mara Voss').click();
  await link(page, 'GM’s desk').click();
  await expect(part(page, 'Cast')).toContainText('Its character is no longer among yours.');
  await expect(part(page, 'Cast')).toContainText('Works for the other side.');
  await button(page, 'Undo').click();
  await expect(button(page, 'Add Mara Voss to an encounter')).toBeVisible();

  await button(page, 'Full character').click();
  await page.getByRole('radio', { name: 'Step by step' }).check();
  await dialog(page).getByLabel('Level').selectOption('3');
  await button(page, 'Start building').click();
  await expect(page).toHaveURL(/concept/);
  await page.goBack();
  await expect(part(page, 'Cast')).toContainText(/Unnamed character.*level\s3/);
});

test('a game gathers its encounters and awards, and the purse what an award leaves over', async ({ page }) => {
  const at = new Date('2026-03-03T12:00').getTime();
  const fight = { version: 3, campaign: RIM.id, name: 'Ambush', stage: 'ended', endedAt: at, round: 1, fighters: [] };
  const shares = [{ key: 'a', name: 'Ann Tal', credits: 10 }];
  const award = { format: 'beyond-science-award', version: 1, id: 'w', name: 'Bounty', date: '2026-03-03', shares };
  const given = { version: 1, desk: RIM.id, at, award, to: {}, purse: 500 };
  await atHome(page, ...sample('home').documents, stored('encounter', 'e', fight), stored('award', 'w', given));
  await button(page, 'Game 1: The wreck').click();
  const game = page.getByRole('group', { name: 'Game 1' });
  await expect(game.getByRole('listitem')).toHaveText(['Encounter: Ambush', 'Award: Bounty']);
  await game.getByLabel('Date').fill('2026-03-04');
  await expect(page.getByRole('group', { name: 'In no game' })).toContainText('Ambush');

  const total = part(page, 'Purse').getByRole('status');
  await expect(total).toHaveText('11,000 CR');
  await button(page, 'Take out').click();
  await expect(page.getByText('Type an amount.')).toBeVisible();
  await page.getByLabel('Amount').fill('12,000');
  await button(page, 'Take out').click();
  await expect(total).toContainText('In debt');
  await page.getByRole('button', { name: /^Remove .12,000 CR$/ }).click();
  await expect(total).toHaveText('11,000 CR');
  await button(page, 'Undo').click();
  await expect(total).toContainText('In debt');
});

test('the party’s ship is flown by one of the party', async ({ page }) => {
  await atHome(page);
  await button(page, 'New hangar').click();
  await button(page, 'New ship').click();
  await button(main(page), 'Yacht').click();
  await main(page).getByRole('combobox', { name: 'Pilot' }).selectOption('Ann Tal');
  await expect(main(page).getByText('Their present figures')).toBeVisible();
  expect((await exportCharacter(page)).ships[0].pilot).toMatchObject({ from: 'ann', figures: { piloting: 5 } });
  await page.goto('./#/campaign');
  await expect(part(page, 'Hangar').getByRole('listitem')).toContainText('Yacht, piloted by Ann Tal');
});
