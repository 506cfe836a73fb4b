import { readyToPlay } from '#core/advice/ready-to-play.ts';
import { rules } from '#testing/rules.ts';
import { addFromBestiary, review } from './encounters.ts';
import { button, link, part, row } from './locators.ts';
import { rosterWith, storedRecord } from './roster.ts';
import { expect, test } from './test.ts';

const difficulty = (page) => page.getByRole('status', { name: 'Difficulty' });
const simulated = (page) => expect(page.getByText('From 1,000 fights.')).toBeVisible({ timeout: 90_000 });
const party = rules.readyMade.slice(0, 3).map(({ id }) => ({ ...readyToPlay(rules, id, 1).character, id }));

async function prepare(page, ...foes) {
  await link(page, 'Campaign').click();
  await button(page, 'New encounter').click();
  for (const [name, count] of foes) {
    await button(page, 'Add fighters').click();
    await addFromBestiary(page, name, count);
  }
}

test('a GM prepares four mooks, a beast and a boss, simulates, fights, awards, and reviews a returned sheet', async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  await page.goto('./#/campaign');
  await review(page, ...party);
  await link(page, 'Campaign').click();
  await button(page, 'Full character').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Captain Orr');
  await page.getByRole('dialog').getByLabel('Level').selectOption('3');
  await button(page, 'Roll a character').click();
  await expect(button(page, 'Captain Orr')).toBeVisible();
  await prepare(page, ['Street thug', 4], ['Ravager', 1]);
  await button(page, 'Add fighters').click();
  await page.getByRole('radio', { name: 'Cast' }).check();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Captain Orr/ })
    .click();
  await expect(page.getByRole('list', { name: 'Foes' }).getByRole('listitem')).toHaveCount(3);

  await button(page, 'Simulate').click();
  await simulated(page);
  await expect(difficulty(page)).toHaveText('Deadly');
  await expect(page.getByRole('table', { name: 'How each fares' }).getByRole('rowheader')).toHaveCount(party.length);

  await button(page, 'Start the encounter').click();
  await button(page, 'Roll and start').click();
  await button(page, 'Undo').click();
  await button(page, 'Roll and start').click();
  const log = page.getByRole('list', { name: 'Log', includeHidden: true });
  const acting = page.locator('li[aria-current=true]');
  const quick = acting.getByRole('button', { name: /^Attack .* with/ });
  for (;;) {
    const name = await acting.getAttribute('aria-label');
    if (await quick.count()) {
      await quick.click();
      // If a foe acts last, its result stays open and covers the log.
      await expect(button(page, 'Keep the turn')).toBeVisible();
    }
    if (!(await button(page, 'Next turn').count())) break;
    await button(page, 'Next turn').click();
    await expect(acting).not.toHaveAttribute('aria-label', name);
  }
  await expect(log).toContainText(/Street thug 4 .* attacks|Ravager .* attacks|Captain Orr .* attacks/);
  await page.reload();
  for (const name of ['Ravager', 'Captain Orr']) {
    await row(page, name).getByRole('button', { name: 'Life and conditions' }).click();
    await page.getByLabel('Life amount').fill('2000');
    await button(page, 'Lose Life').click();
    await page.keyboard.press('Escape');
  }
  await button(page, 'End the encounter').click();
  await expect(part(page, 'Foes')).toContainText('Ravager');

  await button(page, 'Award').click();
  await page.getByLabel('Experience', { exact: true }).fill('40');
  await button(page, 'Give the award').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/shared/);
  const award = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Done').click();

  const [own] = party;
  const phone = await (await browser.newContext({ baseURL, viewport: { width: 390, height: 844 } })).newPage();
  await rosterWith(phone, own);
  await phone.goto(award);
  await button(phone, 'Accept').click();
  await expect(part(phone, `For ${own.name}`)).toContainText('Accepted.');
  await phone.reload();
  await expect(part(phone, `For ${own.name}`)).toContainText('already accepted');
  const returned = (await storedRecord(phone, own.id)).data;
  await phone.context().close();

  await review(page, returned);
  await page.getByRole('link', { name: own.name }).click();
  await expect(page.getByRole('group', { name: 'Awards' })).toContainText('As you gave it');
  await expect(page.getByText('Nothing here needs your word.')).toBeVisible();
});

test('Make it Hard changes the number of foes in one step of Undo, and says when numbers cannot do it', async ({
  page,
}) => {
  test.slow();
  await page.goto('./#/campaign');
  await review(page, ...party);
  await prepare(page);
  await expect(button(page, 'Simulate')).toBeDisabled();
  await button(page, 'Add fighters').click();
  await addFromBestiary(page, 'Gang enforcer');
  await button(page, 'Simulate').click();
  await simulated(page);
  await expect(difficulty(page)).toHaveText(/Trivial|Easy/);

  const count = page.getByRole('spinbutton', { name: 'Number of Gang enforcer' });
  await button(page, 'Make it Hard').click();
  await expect(count).not.toHaveValue('1', { timeout: 90_000 });
  await simulated(page);
  await expect(difficulty(page)).toHaveText('Hard');
  await expect(button(page, 'Make it Hard')).toBeDisabled();
  await button(page, 'Undo').click();
  await expect(count).toHaveValue('1');

  await button(page, 'Add fighters').click();
  await addFromBestiary(page, 'Ravager');
  await button(page, 'Make it Easy').click();
  await expect(page.getByText('Numbers alone come no nearer to Easy')).toBeVisible({ timeout: 90_000 });
  await button(page, 'Make Ravager weaker').click();
  await expect(page.getByText('Numbers alone')).toBeHidden();
});

test('a player sets a build against itself, and then against a creature', async ({ page }) => {
  test.slow();
  const [own] = party;
  await rosterWith(page, own);
  await page.goto(`./#/compare/${own.id}@now/${own.id}@now`);
  await button(page, 'Set them against each other').click();
  await simulated(page);
  const shares = part(page, 'Duel').getByRole('definition');
  const [wins, , losses] = (await shares.allTextContents()).map((text) => parseInt(text));
  expect(Math.abs(wins - losses)).toBeLessThan(10);

  await button(page, 'Fight a creature').click();
  await page.getByLabel('Search creatures').fill('Ravager');
  await button(page, 'Fight').click();
  await expect(part(page, 'Duel')).toContainText('Ravager wins');
  await simulated(page);
  await expect(shares.last()).toHaveText(/9\d%|100%/);
});
