import { freighter } from '#testing/ship-fights.ts';
import { addFromBestiary, review } from './encounters.ts';
import { sample } from './import-character.ts';
import { button, group, link, part, press, row, type } from './locators.ts';
import { rosterWith } from './roster.ts';
import { expect, test } from './test.ts';

const MARGIN = freighter.name;
const dialog = (page, name) => page.getByRole('dialog', { name });
const ENGINEER = { ...sample('mara-voss'), id: 'mara' };
const HANGAR = {
  ...sample('hangar'),
  id: 'dock',
  robots: [],
  // Without its shield, so that one good shot tells.
  ships: [{ ...freighter, modules: freighter.modules.filter(({ uid }) => uid !== 'array') }],
};

test('a crewed freighter gets away from two fighters', async ({ page }) => {
  test.slow();
  await rosterWith(page, HANGAR);
  await review(page, ENGINEER);
  await link(page, 'Campaign').click();
  await page.getByRole('combobox', { name: 'The party’s hangar' }).selectOption('dock');
  await press(page, 'New encounter');
  await press(page, 'Add fighters');
  await page.getByRole('radio', { name: 'Machines' }).check();
  await press(page, `Add ${MARGIN}`);
  await press(page, 'Add fighters');
  await addFromBestiary(page, 'Snub fighter', 2);
  await press(page, 'Start the encounter');
  await expect(row(page, ENGINEER.name)).toContainText(`Engineer aboard ${MARGIN}`);
  await press(page, 'Start a chase');
  await press(page, 'Start the chase');

  const bridge = dialog(page, MARGIN);
  const chase = part(bridge, 'Chase');
  const state = group(bridge, 'State of the ship');
  const parts = bridge.getByRole('list', { name: 'State of the parts' });
  const board = () => press(row(page, MARGIN), 'Bridge');
  async function nextRound() {
    await press(bridge, 'Close');
    await press(page, 'Next round');
    await press(page, 'Roll and start');
    await board();
  }

  // Round 1: the pilot evades, and the engineer takes the air's power for the engine.
  await press(page, 'Roll and start');
  await board();
  await expect(chase.getByRole('status')).toHaveText('4 rounds to the edge of the well');
  await expect(button(state, 'Defence: 95')).toBeVisible();
  await press(group(bridge, 'Pilot'), /^Evade/);
  await expect(button(state, 'Defence: 110')).toBeVisible();
  const engineer = group(bridge, 'Engineer');
  await press(group(engineer, 'Power'), /^Life support/);
  await press(group(engineer, 'Power'), /^Engine/);
  await engineer.getByLabel(/, 1d100$/).fill('85');
  await press(engineer, /^Log .* for rerouting/);
  await expect(state).toContainText('Speed0.6');
  await press(bridge, 'Close');

  // A fighter hits the fold drive.
  await press(row(page, 'Snub fighter'), 'Bridge');
  await press(dialog(page, /^Snub fighter/), /^Fire /);
  const attack = page.getByRole('dialog').last();
  await press(group(attack, 'Part of the ship'), /^F-Type Fold/);
  await attack.getByText('More', { exact: true }).click();
  await press(attack, 'My dice');
  await type(attack, { 'Attack modifier': 600, 'Attack die': 50, 'Defence die': 50 });
  await type(attack, { 'Critical die': 50, 'Critical resistance die': 50 });
  await press(attack, 'Apply');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await page.reload();
  await board();
  await expect(parts).toContainText(/F-Type Fold.*damaged/);
  await expect(state).toContainText('Speed0.6');

  // At 0.6 the rest of the well takes three more rounds.
  for (const left of ['3 rounds', '2 rounds', '1 round']) {
    await nextRound();
    await expect(chase.getByRole('status')).toHaveText(`${left} to the edge of the well`);
  }
  await expect(button(state, 'Defence: 95')).toBeVisible();
  await nextRound();
  await expect(chase.getByRole('status')).toHaveText('Clear of the well');
  await expect(button(chase, 'Fold')).toBeDisabled();

  await press(engineer, /^Repairs/);
  const repairs = dialog(page, 'Repairs');
  await group(repairs, 'On the spot').getByLabel('Repair, 1d100').fill('100');
  await group(repairs, 'On the spot')
    .getByLabel(/second|again|open/i)
    .fill('85');
  await press(repairs, /^Log Repair for F-Type Fold/);
  await expect(repairs).toContainText('it worked');
  await press(repairs, 'Close');
  await expect(parts).not.toContainText('damaged');

  await press(chase, 'Fold');
  await expect(page.getByRole('dialog')).toContainText('They got away');
  await page.keyboard.press('Escape');
  await expect(row(page, MARGIN)).toBeHidden();
  await expect(row(page, ENGINEER.name)).toBeHidden();
  await press(page, 'End the encounter');
  await expect(row(page, MARGIN).first()).toContainText('Got away');

  // Its hull is still holed, until the GM sends it to a dock.
  const party = part(page, 'The party now');
  await press(party, `More for ${MARGIN}`);
  await press(page, /^Mend at a dock: \d+ hours?, /);
  await expect(party).toContainText(`${MARGIN} · Mended at a dock`);
  await page.reload();
  await expect(button(party, 'Take back')).toBeVisible();
  await expect(row(party, MARGIN)).toBeHidden();
  await press(party, 'Take back');
  await expect(row(party, MARGIN)).toContainText(/Life (?!2,775)[\d,]+\/2,775/);
});
