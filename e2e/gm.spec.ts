import { makeEntry, newPack } from './homebrew.ts';
import { button, group } from './locators.ts';
import { fileOf } from './roster.ts';
import { expect, test } from './test.ts';
import {
  choose,
  expectLegal,
  exportCharacter,
  goTo,
  inLevelMenu,
  linkOf,
  main,
  suggest,
  typeCharacteristics,
  typeInto,
} from './wizard.ts';

async function review(gm, link) {
  await gm.goto('./#/review');
  await button(gm, 'Paste').click();
  await gm.getByRole('dialog').getByRole('textbox').fill(link);
  await gm.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await gm.getByRole('link', { name: 'Ixa', exact: true }).click();
}

test('from a GM’s campaign to a player’s quiet edit', async ({ page: gm, browser }) => {
  await test.step('the GM makes a campaign with a ban and a homebrew race', async () => {
    await newPack(gm, 'Vega sector');
    await makeEntry(gm, 'race', { Name: 'Drifter' }, [{ amount: 10, to: 'Defence' }]);
    await gm.goto('./#/campaigns');
    await button(gm, 'New campaign').click();
    await gm.getByLabel('Name').fill('The Rim');
    await gm.getByRole('switch', { name: 'Vega sector' }).click();
    await gm.getByLabel('Find something to ban').fill('lupa');
    await gm.getByRole('checkbox', { name: 'Lupa race' }).check();
    await expect(gm.getByText('Banned: Lupa.')).toBeVisible();
  });

  const player = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
  await test.step('a player joins by link, builds and shares; the GM approves', async () => {
    await player.goto(await linkOf(gm));
    await button(player, 'Join and build a character').click();
    await player.getByRole('link', { name: 'Skip this question' }).click();
    await expect(main(player).getByText('Lupa is banned in The Rim.')).toBeVisible();
    await choose(player, 'Race', 'Drifter');
    await choose(player, 'Class', 'Scum');
    await typeCharacteristics(player, { Strength: 6, Dexterity: 9, Agility: 8, Constitution: 7 }, 6, 7);
    await goTo(player, 'Identity');
    await player.getByRole('textbox', { name: 'Name', exact: true }).fill('Ixa');
    await suggest(player, 'the whole character');
    await expectLegal(player);

    await review(gm, await linkOf(player));
    await expect(main(gm)).toContainText('Drifter Scum');
    await button(gm, 'Approve this version').click();
    await expect(button(gm, 'Withdraw approval')).toBeVisible();
  });

  await test.step('the player levels up and raises Strength; the review points at exactly that', async () => {
    await inLevelMenu(player, 'button', 'Level up');
    await expect(player.getByRole('region', { name: 'What level 2 gives' })).toBeVisible();
    await suggest(player, 'level 2');
    await player.getByRole('link', { name: 'All steps' }).click();
    await goTo(player, 'Characteristics');
    await typeInto(player, 'Generated Strength', 8);
    await expectLegal(player);

    await review(gm, await linkOf(player));
    await expect(group(gm, 'Edits to approved choices').getByRole('definition')).toHaveText(['Strength: 6 → 8']);
  });

  await test.step('a file that loosens its own quarter maximum is caught', async () => {
    const file = await exportCharacter(player);
    file.campaign.rules.quarterMaximum = 1;
    file.campaign.revision += 1;
    file.editedAt = Date.now();
    file.levels[0].abilities = { attack: 140, notice: 80 };
    await gm.goto('./#/review');
    await gm.getByLabel('Add characters').setInputFiles(fileOf(file));
    await gm.getByRole('link', { name: 'Ixa', exact: true }).click();
    await expect(gm.getByRole('list', { name: 'In the file, and ignored' })).toContainText('quarter maximum is 100%');
    await expect(group(gm, 'Verdict')).toContainText(
      'Attack has 280 DP, which is 130 over the quarter maximum of 150.',
    );
  });
  await player.close();
});
