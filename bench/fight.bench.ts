import { expect, test } from '@playwright/test';
import { randomCharacter } from '#core/advice/random.ts';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { simulate } from '#play/simulator/simulate.ts';
import { meanRounds } from '#play/simulator/tally.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { readBestiary } from '#systems/read-packs.ts';
import { rules } from '#testing/rules.ts';
import { addFromBestiary, reviewParty } from '../e2e/encounters.ts';
import { button, press } from '../e2e/locators.ts';
import { measure, processorTime, report } from './measure.ts';

const TARGET = 2000;
const bestiary = readBestiary();

const people = (level, seeds) => seeds.map((seed) => randomCharacter(rules, { level }, seededDice(seed)));
const heroes = (level, seeds) => people(level, seeds).map((character) => derive(rules, character));
const creatures = (ids) =>
  ids.map((id) =>
    creatureSheet(
      rules,
      bestiary.find((one) => one.id === id),
    ),
  );
const on = (side, sheets) =>
  sheets.map((sheet, at) => ({ rules, sheet, entry: { id: `${side}-${at}`, name: side, side, vitals: {} } }));

const party = heroes(3, [1, 2, 3, 4]);
const gang = creatures([...Array.from({ length: 4 }, () => 'street-thug'), 'dust-hound', 'gang-boss']);
const fight = (own, foes) => [...on('party', own), ...on('opponents', foes)];
const timeOf = (entrants, runs) => processorTime(() => simulate(entrants, { from: 0, to: runs }, 7));

function time(name, entrants) {
  const tally = simulate(entrants, { from: 0, to: 1000 }, 7);
  console.log(`${name}: ${tally.wins} wins, in ${meanRounds(tally).toFixed(1)} rounds on average`);
  return measure(`1,000 fights, ${name}`, TARGET, () => timeOf(entrants, 1000));
}

test('four characters against six creatures', async () => {
  const usual = await time('4 characters against 6 creatures', fight(party, gang));
  report('5,000 fights against 1,000', timeOf(fight(party, gang), 5000) / usual, 6, 'times');
  const thrice = (sheets) => [...sheets, ...sheets, ...sheets];
  report('12 against 18, to 4 against 6', timeOf(fight(thrice(party), thrice(gang)), 1000) / usual, 4.5, 'times');
});

test('four characters against six', async () => {
  await time('4 characters against 6 characters', fight(party, heroes(3, [5, 6, 7, 8, 9, 10])));
});

test('from Simulate to the last fight, in a browser', async ({ page }) => {
  await reviewParty(page, ...people(3, [1, 2, 3, 4]));
  await press(page, 'New encounter');
  for (const [name, count] of Object.entries({ 'Street thug': 4, 'Dust hound': 1, 'Gang boss': 1 })) {
    await press(page, 'Add fighters');
    await addFromBestiary(page, name, count);
  }
  await expect(page.getByRole('list', { name: 'Foes' })).toContainText('Gang boss');
  await measure('1,000 fights in a browser, 4 characters against 6 creatures', TARGET, async () => {
    await page.reload();
    return button(page, 'Simulate').evaluate(async (simulate) => {
      const start = performance.now();
      simulate.click();
      while (!document.body.textContent.includes('From 1,000 fights.')) await new Promise((go) => setTimeout(go, 20));
      return performance.now() - start;
    });
  });
});
