import { expect, test } from 'vitest';
import { rules as book } from '#testing/rules.ts';
import { compareCampaigns } from './compare-campaigns.ts';

const race = (name, summary = 'Born between stations.') => ({ kind: 'race', id: `vega.${name}`, name, summary });
const campaign = (rules, entries) => ({
  id: 'rim',
  name: 'The Rim',
  rules,
  packs: [{ id: 'vega', name: 'Vega', entries }],
});

test('an update lists its house rules and homebrew, and leaves out what is the same', () => {
  const before = campaign({ startingLevel: 2, freeWeaponClass: true, banned: ['lupa'] }, [
    race('ash'),
    race('birch'),
    race('cedar'),
  ]);
  const after = campaign({ startingLevel: 3, freeWeaponClass: true, banned: ['lupa', 'scum'] }, [
    race('ash'),
    race('birch', 'Tall.'),
    race('elm'),
  ]);
  expect(compareCampaigns(book, before, structuredClone(before))).toEqual([]);
  expect(compareCampaigns(book, before, after)).toEqual([
    'Now: Characters start at level 3.',
    'Now: Banned: Scum.',
    'Before: Characters start at level 2.',
    'New homebrew: elm.',
    'Changed homebrew: birch.',
    'Homebrew taken out: cedar.',
  ]);
});
