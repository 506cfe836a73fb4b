import { BLANK, importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { cards, rosterWith } from './roster.ts';
import { expect, test } from './test.ts';
import { exportCharacter, goTo, main } from './wizard.ts';

const mara = sample('mara-voss');
const life = (page) => page.getByRole('meter', { name: 'Life', exact: true });

test('a double click acts once on the roster, and a dialog that it opens stays open', async ({ page }) => {
  await rosterWith(page, ...['A', 'B', 'C'].map((name) => ({ ...BLANK, name, id: name })));
  await button(page, 'Delete C').dblclick({ delay: 60 });
  await button(page, 'Rename A').dblclick({ delay: 60 });
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(cards(page)).toHaveCount(2);
  await button(page, 'New character').dblclick();
  await expect(page.getByRole('heading', { level: 1, name: 'What do you want to play?' })).toBeVisible();
  await page.goBack();
  await expect(cards(page)).toHaveCount(3);
});

test('a double click acts once in the wizard, but a stepper repeats', async ({ page }) => {
  const game = { kind: 'game', note: 'Game', experience: 100 };
  const ledger = [{ note: 'One', credits: 1 }, { note: 'Two', credits: 2 }, game];
  const technology = [{ id: 'hud' }, { id: 'seclock' }];
  await importAndOpen(
    page,
    { ...mara, advantages: [{ id: 'wealth' }], ledger: [game, game, ...ledger], technology },
    'log',
  );
  for (const name of ['Remove One', 'Collect income']) await button(main(page), name).dblclick({ delay: 60 });
  await goTo(page, 'Gear');
  await button(page, /^Remove KomaCorp Heavy Pistol/).dblclick({ delay: 60 });
  await button(page, 'Buy Shotgun').dblclick();
  await goTo(page, 'Technology');
  await button(page, /^Remove .*HUD/).dblclick({ delay: 60 });
  await goTo(page, 'Characteristics');
  await button(page, 'Raise Generated Power').dblclick();
  await goTo(page, 'Hangar');
  await button(page, /^Start from/)
    .first()
    .dblclick();
  await goTo(page, 'Log');
  await button(main(page), 'Level up').dblclick();

  const saved = await exportCharacter(page);
  expect(saved.ledger.map(({ kind, note }) => kind ?? note)).toEqual(['game', 'game', 'Two', 'game', 'income']);
  expect(saved.levels).toHaveLength(mara.levels.length + 1);
  expect(saved.gear.map(({ id }) => id)).toEqual([...mara.gear.slice(1).map(({ id }) => id), 'shotgun']);
  expect(saved.gear.at(-1).quantity).toBeUndefined();
  expect(saved.technology).toHaveLength(1);
  expect(saved.characteristics.power).toBe(mara.characteristics.power + 2);
  expect(saved.ships).toHaveLength(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  async function tapTwice(page, name) {
    await button(page, name).hover();
    const { x, y, width, height } = await button(page, name).boundingBox();
    const touch = await page.context().newCDPSession(page);
    // The taps carry their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x: x + width / 2 + step, y: y + height / 2 }];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.06 });
      await page.waitForTimeout(60);
    }
  }

  test('a second tap does not land on what the first uncovered', async ({ page }) => {
    await importAndOpen(page, mara, 'sheet');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await tapTwice(page, 'Lose Life');
    await expect(life(page)).toHaveAttribute('aria-valuenow', '123');

    await button(page, 'Attack with KomaCorp Heavy Pistol').click();
    await button(page, 'My dice').click();
    await page.getByText('Their figures').click();
    const boxes = { 'Their defence': '40', 'Their AT': '2', 'Attack die': '70', 'Defence die': '20' };
    for (const [label, text] of Object.entries(boxes)) await page.getByLabel(label, { exact: true }).fill(text);
    await tapTwice(page, 'Roll');
    await tapTwice(page, 'Done');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('group', { name: 'Vitals' })).toContainText('Round 1');

    await page.getByRole('radio', { name: 'Skills' }).check();
    await button(page, /^Roll Strength/).click();
    await tapTwice(page, 'Roll Strength');
    await button(page, 'Done').click();
    await button(page, /^Roll Strength/).click();
    await page.getByRole('dialog').getByRole('textbox').first().fill('4');
    await tapTwice(page, 'Done');
    await page.getByRole('radio', { name: 'Log' }).check();
    await expect(page.getByRole('listitem').filter({ hasText: /^Strength: / })).toHaveCount(2);
  });
});
