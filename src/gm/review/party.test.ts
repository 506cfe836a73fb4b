import { expect, test } from 'vitest';
import { sheetWith } from '#testing/examples.ts';
import { coverOf } from './party.ts';

test('the best trained members cover a skill, and nobody covers one that none is trained in', () => {
  const party = [{ medicine: 20, stealth: 10 }, { medicine: 30, stealth: 10 }, { swim: 1 }];
  const skills = coverOf(party.map((abilities) => sheetWith({ levels: [{ abilities }] }))).flatMap((one) => one.skills);
  const best = Object.fromEntries(skills.map(({ id, best }) => [id, best]));
  expect(best).toMatchObject({ medicine: [1], stealth: [0, 1], swim: [] });
});
