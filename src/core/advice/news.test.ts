import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { edited } from './edit.ts';
import { newsBetween } from './news.ts';

const character = example();
const sheet = derive(rules, character);
const inDebt = (debt) => derive(rules, { ...character, ledger: [{ credits: -sheet.budgets.credits.left - debt }] });

test('an edit that touches no budget and no error is not news', () => {
  const renamed = edited(character, (draft) => void (draft.name = 'Other'));
  expect(newsBetween(rules, sheet, derive(rules, renamed))).toEqual([]);
});

test('an error is told when it comes and when it goes, not when its figures change', () => {
  expect(newsBetween(rules, sheet, inDebt(10))).toEqual(['Credits: 10 over.', expect.stringMatching(/^Error: /)]);
  expect(newsBetween(rules, inDebt(10), inDebt(20))).toEqual(['Credits: 20 over.']);
  expect(newsBetween(rules, inDebt(20), inDebt(0))).toEqual(['Credits: 0 left.', expect.stringMatching(/^Fixed: /)]);
});
