import { expect, test } from './test.ts';
import { legalCases } from '#testing/cases.ts';
import { BLANK, importAndOpen, sample } from './import-character.ts';

const veteran = legalCases.at(-1).character;

function toNumber(text) {
  return text === 'unused' ? 0 : Number(text.replace('−', '-').replaceAll(',', ''));
}

test('a number opens to lines that add up to it', async ({ page }) => {
  await importAndOpen(page, sample('every-key'), 'sheet');
  const names = [
    /^Strength: /,
    /^Life points: /,
    /^Death threshold: /,
    /^Initiative: /,
    /^Old Faithful.*, Attack: /,
    /^Mechanical Arm, Damage: /,
    /^AT against Energy: /,
    /^Sight: /,
    /^Computers: /,
    /^Persuasion: /,
    /^Price of Assault Rifle: /,
  ];
  for (const name of names) {
    const button = page.getByRole('button', { name });
    const shown = toNumber((await button.innerText()).replace(/ (m|CR)$/, ''));
    await button.click();
    await expect(page.getByRole('dialog')).toBeVisible();
    const amounts = (await page.getByRole('dialog').getByRole('cell').allInnerTexts()).map(toNumber);
    expect(amounts.pop(), `the total of ${name}`).toBe(shown);
    expect(
      amounts.reduce((sum, amount) => sum + amount),
      `the lines of ${name}`,
    ).toBe(shown);
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  }
});

test('it shows what an implant, a weapon and dormant technology do', async ({ page }) => {
  await importAndOpen(page, sample('every-key'), 'sheet');
  await expect(page.getByRole('button', { name: 'Natural Strength: 6' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Weapons carried' })).toContainText(/Custom Action.*Dormant/);
  await expect(page.getByRole('region', { name: 'Skills' }).getByRole('listitem')).toHaveCount(42 + 3);

  await page.getByRole('button', { name: 'Lifts at most: 420 kg' }).click();
  await expect(page.getByRole('dialog')).toContainText('Mechanical Arm');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Burst' }).click();
  await expect(page.getByRole('dialog', { name: 'Burst' })).toBeVisible();
});

test('a Psionic Potential names its power', async ({ page }) => {
  const genetics = [{ id: 'psionic-potential', options: { text: 'Minor Psychokinesis' } }];
  await importAndOpen(page, { ...sample('mara-voss'), levels: [{ genetics }] }, 'sheet');
  await expect(page.getByRole('heading', { name: 'Psionic Potential Minor Psychokinesis' })).toBeVisible();
});

test('a blank character has no empty sections, and its problems lead to the wizard', async ({ page }) => {
  await importAndOpen(page, BLANK, 'sheet');
  const sections = page.getByRole('navigation', { name: 'Sections' }).getByRole('button');
  await expect(sections).toHaveText(['Combat', 'Body', 'Skills', 'Points']);
  await page.getByRole('link', { name: 'Go to Class' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Class');
});

test('the nav goes to each section, and Edit to the wizard', async ({ page }) => {
  await importAndOpen(page, sample('every-key'), 'sheet');
  for (const name of ['Story', 'Points', 'Skills']) {
    const button = page.getByRole('navigation', { name: 'Sections' }).getByRole('button', { name });
    await button.click();
    await expect(page.getByRole('heading', { name, exact: true })).toBeInViewport();
    await expect(button).toHaveAttribute('aria-current', 'location');
  }
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Race');
});

test('markup in names stays text', async ({ page }) => {
  const markup = '<img src=x alt=planted><b>Bold</b> &amp;';
  const gear = [{ id: 'assault-rifle', name: markup }];
  await importAndOpen(page, { ...BLANK, name: markup, player: markup, notes: markup, gear }, 'sheet');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  await expect(page.getByRole('group', { name: 'Notes' })).toContainText(markup);
  await expect(page.getByRole('group', { name: 'Weapons', exact: true })).toContainText(markup);
  await expect(page.getByAltText('planted')).toHaveCount(0);
});

test('nothing scrolls sideways, with long names at level 15', async ({ page }) => {
  const long = 'W'.repeat(200);
  const gear = [...sample('every-key').gear, { id: 'sniper-rifle' }].map((item) => ({ ...item, name: long }));
  const ledger = [{ credits: 999_999_999_999, note: long }];
  await importAndOpen(page, { ...veteran, name: long, player: long, notes: long, gear, ledger }, 'sheet');
  await page.getByText('worth a look').click();
  for (const width of [320, 390, 768, 1100, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});
