import { pdfText } from '#testing/pdf-text.ts';
import { freighter } from '#testing/ship-fights.ts';
import { addFromBestiary, loseLife } from './encounters.ts';
import { sample } from './import-character.ts';
import { button, link, part, press, row } from './locators.ts';
import { backupOf, pick } from './roster.ts';
import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, main } from './wizard.ts';

const RIM = { ...sample('campaign'), rules: { startingLevel: 1 } };
const MARA = sample('mara-voss');
const MARGIN = freighter.name;
const stored = (kind, id, data) => ({ kind, id, updatedAt: 1, summary: { name: id }, data });
const stale = (from) => ({ name: 'Long ago', from, figures: { piloting: 999 } });
const hangarWith = (crew) => ({ ...sample('hangar'), id: 'dock', ships: [{ ...freighter, ...crew }], robots: [] });

async function restore(page, characters, ...documents) {
  const backup = backupOf(characters);
  backup.documents.push(...documents);
  await page.goto('./');
  await pick(page, backup);
  await press(page, 'Dismiss');
}

test('a crew member who is in this browser brings their present figures and wounds', async ({ page }) => {
  const hangar = hangarWith({ pilot: stale('mara'), engineer: stale('elsewhere') });
  const vitals = { conditions: [{ uid: 'w', name: 'Winded', amount: -20 }] };
  await restore(page, [hangar, { ...MARA, id: 'mara' }], stored('play', 'mara', { version: 1, vitals }));
  await page.goto('./#/characters/dock/hangar/machine-freighter');
  const picker = (name) => main(page).getByRole('group', { name, exact: true });
  await expect(picker('Pilot')).toContainText('Piloting 5');
  await expect(picker('Engineer')).toContainText('the figures that came with the file are used');
  const [{ pilot, engineer }] = (await exportCharacter(page)).ships;
  expect(pilot).toMatchObject({ name: MARA.name, figures: { piloting: 5 } });
  expect(engineer).toEqual(stale('elsewhere'));

  await link(page, 'Sheet').first().click();
  await expect(page.getByText(`present figures of ${MARA.name}`)).toBeVisible();
  const printed = await pdfText((await downloadFrom(page, button(page, 'PDF'))).buffer);
  expect(printed).toContain(`PILOT ${MARA.name}`);
  expect(printed).not.toContain('Piloting 999');
  await expect(button(page, /^Undo/)).toBeDisabled();

  await page.goto('./#/characters/dock/play');
  await expect(picker('Pilot')).toContainText('−20');
  await press(page, `Pilot: ${MARA.name}`);
  await page.getByRole('dialog').getByRole('button', { name: /^Bo / }).click();
  await page.reload();
  await expect(button(page, 'Pilot: Bo')).toBeVisible();
  await expect(button(page, `Gunner 1: ${MARA.name}`)).toBeVisible();
});

test('the party boards its ship, whose damage carries to the next fight', async ({ page }) => {
  const member = (id, name) =>
    stored('review', `r-${id}`, {
      format: 'beyond-science-review',
      version: 1,
      desk: RIM.id,
      latest: { at: 1, character: { ...MARA, id, name } },
    });
  await restore(
    page,
    [hangarWith({ pilot: stale('ann') })],
    stored('campaign', RIM.id, RIM),
    stored('gm', RIM.id, { version: 1, isGm: true, past: { rules: [], entries: [] } }),
    member('ann', 'Ann Tal'),
    member('ben', 'Ben Orr'),
  );
  await link(page, 'GM’s desk').click();
  await page.getByRole('combobox', { name: 'The party’s hangar' }).selectOption('dock');
  await link(page, 'Encounters').click();
  await press(page, 'New encounter');
  await press(page, 'Add fighters');
  await page.getByRole('radio', { name: 'Machines' }).check();
  await press(page, `Add ${MARGIN}`);
  await press(page, 'Add fighters');
  await addFromBestiary(page, 'Snub fighter', 2);
  await expect(row(page, MARGIN)).toContainText('piloted by Ann Tal');

  await press(page, 'Start the encounter');
  await expect(row(page, 'Ann Tal')).toContainText(`Pilot aboard ${MARGIN}`);
  await expect(row(page, 'Ben Orr')).toContainText(`Engineer aboard ${MARGIN}`);
  await press(page, 'Roll and start');
  await expect(row(page, 'Ben Orr')).toContainText('on its turn');
  await press(row(page, MARGIN), 'More');
  await press(page, 'Who is aboard');
  await page.getByRole('switch', { name: 'Ben Orr' }).click();
  await page.keyboard.press('Escape');
  await expect(row(page, 'Ben Orr')).not.toContainText('aboard');
  await loseLife(page, MARGIN, 37);
  await press(page, 'End the encounter');
  await expect(part(page, 'How the party came out')).toContainText('Lost 37 life points');
  const life = await row(part(page, 'The party now'), MARGIN)
    .getByText(/^Life /)
    .textContent();

  await press(page, 'Run it again');
  await press(page, 'Start the encounter');
  await press(row(page, MARGIN), MARGIN);
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText(life);
  await page.goto('./#/campaign');
  await expect(part(page, 'Hangar')).toContainText(life);
  await press(part(page, 'Hangar'), `More for ${MARGIN}`);
  await press(page, 'Start fresh');
  await expect(part(page, 'Hangar')).not.toContainText(life);
});
