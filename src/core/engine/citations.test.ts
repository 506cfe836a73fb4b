import { expect, test } from 'vitest';
import { pdfText } from '#testing/pdf-text.ts';
import { print } from '#testing/printing.ts';
import { rules } from '#testing/rules.ts';
import { derive } from './derive.ts';

const pageOf = (lines, name) => lines.find(({ label, source }) => (label ?? source) === name).page;

test.each([
  ['caidos', 'physical-resistance', 'Heat Resistance'],
  ['praav', 'notice', 'Acute Hearing'],
  ['purnata', 'experience-per-game', 'Slow Learner'],
  ['glaade', 'experience-per-game', 'Quick Learner'],
])('the %s’s %s cites the core rules for %s', (id, value, trait) => {
  const { lines, situational } = derive(rules, { race: { id } }).values[value];
  expect(pageOf([...lines, ...situational], trait)).toBe('core');
});

test('Flight cites the supplement for its speed, and the core rules for its bonus', () => {
  const { values } = derive(rules, { levels: [{ genetics: [{ id: 'flight' }, { id: 'flight' }] }] });
  expect([pageOf(values.flight.lines, 'Flight'), pageOf(values.attack.situational, 'Flight')]).toEqual([76, 'core']);
});

test('the printed sheet cites them in words', async () => {
  const text = await pdfText((await print({ race: { id: 'lide' } }, 'a4', {}, { pages: ['abilities'] })).bytes);
  expect(text).toMatch(/Tentacles From Lide · core rules/);
});
