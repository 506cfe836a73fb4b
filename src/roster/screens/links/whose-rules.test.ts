import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulesFor } from '#core/character/own-rules.ts';
import { book } from '#testing/rules.ts';
import { whoseRules } from './whose-rules.ts';

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8'));
const [mara, ixa] = [sample('mara-voss'), sample('homebrewed')];
const shelf = { campaigns: [sample('campaign')], packs: [] };
const whose = (character) => whoseRules(rulesFor(book, character, shelf), character, shelf);
const rich = { ...ixa.campaign, rules: { startingCredits: 900_000 } };

test('a link that borrows a campaign’s name is said to be under its own rules', () => {
  const { sentence, ownRules } = whose({ ...ixa, campaign: { ...rich, id: 'other' } });
  expect(sentence).toMatch(/link’s own rules.*not your campaign of the same name/);
  expect(ownRules).toEqual([expect.stringContaining('900,000 CR'), 'Homebrew: Drifter.']);
});

test('the viewer’s campaign, or the book, is named when it was used', () => {
  expect(whose({ ...ixa, campaign: rich })).toMatchObject({
    sentence: 'Checked under your copy of “The Rim”.',
    ownRules: [],
  });
  expect(whose(mara)).toMatchObject({ sentence: 'Checked under the book alone.', ownRules: [] });
});

test('homebrew and a point budget are the link’s own too', () => {
  const { ownRules } = whose({ ...ixa, campaign: undefined, generation: { method: 'point-buy', budget: 99 } });
  expect(ownRules).toEqual(['A point buy has 99 points.', 'Homebrew: Drifter.']);
});
