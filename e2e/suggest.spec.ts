import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { shared } from './accessibility/moves.ts';
import { BLANK, importAndOpen, sample } from './import-character.ts';
import { expectLegal, exportCharacter, panel } from './wizard.ts';

const SNIPER = {
  ...BLANK,
  race: { id: 'human' },
  class: { id: 'supersoldier' },
  concept: 'sniper',
  generation: { method: 'standard', rolls: [4, 5, 5, 6, 7, 8, 9, 10] },
  characteristics: {
    strength: 7,
    dexterity: 5,
    agility: 5,
    constitution: 9,
    intelligence: 10,
    perception: 6,
    power: 9,
    willpower: 8,
  },
};

async function openSuggest(page) {
  await button(page, 'Suggest').click();
  const dialog = page.getByRole('dialog', { name: 'Suggest the rest' });
  await expect(button(dialog, /^Complete/)).toBeEnabled();
  return dialog;
}

async function pin(within, typed, found, level) {
  await button(within, /^Pin (a|another)/).click();
  await within.getByRole('searchbox', { name: 'What to pin' }).fill(typed);
  await button(within, found).click();
  if (level) await within.getByRole('combobox', { name: 'By level' }).selectOption(level);
  await button(within, 'Pin it').click();
}

test('lines are struck out and restored, and accepting is one Undo', async ({ page }) => {
  await importAndOpen(page, SNIPER, 'race');
  const before = await exportCharacter(page);
  const dialog = await openSuggest(page);
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Rearrange' })).toContainText(/DEX 5 → (9|10)/);
  await expect(dialog.getByRole('listitem').filter({ hasText: /^Attack \+/ })).toContainText(/\d+ DP.*Reaches \d+/);

  await button(dialog, /^Strike out Rearrange/).click();
  await expect(button(dialog, /^Restore Rearrange/)).toBeVisible();
  await button(dialog, /^Strike out Notice/).click();
  await button(dialog, /^Strike out Hide/).click();
  await button(dialog, /^Restore Notice/).click();
  await expect(button(dialog, /^Strike out Notice/)).toBeVisible();
  await expect(button(dialog, /^Complete/)).toBeEnabled();
  const shown = await button(dialog, /^Strike out Notice/).getAttribute('aria-label');
  await button(dialog, 'Complete the whole character').click();

  await expectLegal(page);
  const made = await exportCharacter(page);
  expect(made.characteristics).toEqual(SNIPER.characteristics);
  expect(made.levels[0].abilities.hide).toBeUndefined();
  expect(shown).toBe(`Strike out Notice +${made.levels[0].abilities.notice}`);
  await button(page.getByRole('banner'), /^Undo/).click();
  const { generation, rulesVersion: _, ...undone } = await exportCharacter(page);
  expect({ ...undone, generation: before.generation }).toEqual(before);
  expect(generation.rolls).toEqual(SNIPER.generation.rolls);
});

test('pins are planned for, or refused with the figures, and any concept can be chosen', async ({ page }) => {
  await importAndOpen(page, SNIPER, 'race');
  await pin(panel(page), 'flight', 'Flight Gene', '4');
  await expect(panel(page).getByRole('region', { name: 'Pins' })).toContainText('Flight by level 4Not yours yet');

  const dialog = await openSuggest(page);
  const pins = dialog.getByRole('region', { name: 'Pins' });
  await dialog.getByRole('combobox', { name: 'Concept' }).selectOption('bodyguard');
  await pin(pins, 'Piloting 900', 'Piloting Target', '5');
  await expect(pins).toContainText(/The most that Suggest can reach by level 5 is \d+\./);
  await button(pins, /^Aim for/).click();
  await expect(pins).toContainText('Planned for level 5');
  await expect(dialog.getByText('Level 5, planned')).toBeVisible();
  await button(dialog, 'Complete the whole character').click();

  await expectLegal(page);
  await expect(panel(page).getByRole('region', { name: 'Pins' })).toContainText('Flight by level 4Yours');
  const made = await exportCharacter(page);
  expect(made.concept).toBe('bodyguard');
  expect([made.levels.length, made.plannedLevels.length, made.pins.length]).toEqual([1, 4, 2]);
});

test('what the campaign bans cannot be pinned, and the search says why', async ({ page }) => {
  await shared({ ...sample('campaign'), name: 'The Rim', packs: [], rules: { banned: ['sniper-rifle'] } })(page);
  await button(page, 'Just join').click();
  await expect(button(page, 'Just join')).toBeHidden();
  await page.goto('./');
  await button(page, /New character/).click();
  await button(panel(page), /^Pin a/).click();
  await page.getByRole('searchbox', { name: 'What to pin' }).fill('sniper rifle');
  await expect(panel(page).getByText('Sniper Rifle is banned in The Rim.')).toBeVisible();
});

test('a preview follows an edit made in another tab, and does not undo it', async ({ page, context }) => {
  await importAndOpen(page, SNIPER, 'race');
  const dialog = await openSuggest(page);
  await expect(dialog).toContainText('You have no name yet');
  const other = await context.newPage();
  await other.goto(page.url().replace(/race$/, 'identity'));
  await other.getByRole('textbox', { name: 'Name', exact: true }).fill('Ixa');
  await expect(dialog).not.toContainText('You have no name yet');
  await button(dialog, 'Complete the whole character').click();
  await expectLegal(page);
  expect((await exportCharacter(page)).name).toBe('Ixa');
});
