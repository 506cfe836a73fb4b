import { expect, test } from 'vitest';
import { withNewUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { revive } from './revival.ts';
import { example, picks } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { edited } from '#core/advice/edit.ts';
import { preview } from '#core/advice/preview.ts';
import { revivalEdit, traceOf, undoRevival } from './revival-cost.ts';

const PASS = { result: 500, face: 10 };
const fail = (face, which) => ({ result: 500, face: 1, sideEffect: { face, which } });

function attempt(stages, choices = {}, body = 0) {
  const character = example(choices);
  const before = derive(rules, character);
  const revival = revive({ name: 'Example', rules, sheet: before, vitals: {} }, body, stages);
  const { recipe } = revivalEdit(rules, revival);
  const file = edited(character, recipe);
  return { ...revival, before, file, after: derive(rules, file), breaks: preview(rules, character, recipe).breaks };
}

test.each([
  [0, 280, 10, 25_000],
  [1, 320, 12, 50_000],
  [2, 440, 14, 100_000],
])('body %i asks for %i and %i, and costs %i', (body, skill, check, credits) => {
  const stages = [19, 20, 65].map((short) => ({ result: skill - short, face: 10 }));
  const { checks, before, after, summary } = attempt(stages, {}, body);
  expect(checks.map(({ difficulty }) => difficulty.total)).toEqual([check, check + 1, check + 3]);
  expect(summary[0]).toBe('Lives again');
  expect(before.budgets.credits.left - after.budgets.credits.left).toBe(credits);
});

test.each([
  [1, 'appearance', () => 2],
  [2, 'strength', (score) => score - 2],
  [3, 'strength', (score) => score - 2],
  [4, 'intelligence', (score) => score - 2],
  [5, 'intelligence', (score) => score - 2],
  [6, 'initiative', (score) => score - 30],
  [7, 'initiative', (score) => score - 30],
  [8, 'physical-resistance', (score) => Math.floor(score / 2)],
  [9, 'physical-resistance', (score) => Math.floor(score / 2)],
])('a side effect of %i lowers %s', (face, id, lowered) => {
  const { before, after } = attempt([PASS, fail(face, 1), PASS]);
  expect(after.values[id].total).toBe(lowered(before.values[id].total));
});

test('a second side effect works on what the first left', () => {
  expect(attempt([fail(1), fail(1), PASS]).after.values.appearance.total).toBe(2);
  expect(attempt([fail(2, 1), fail(2, 1), PASS], { scores: { strength: 4 } }).after.values.strength.total).toBe(1);
});

test('memory loss takes a level and its experience, and keeps its picks and earlier harm', () => {
  const choices = { levels: [{}, {}, { abilities: { attack: 5 } }], ledger: [{ experience: 300 }] };
  const { before, after, file } = attempt([fail(6), fail(10), PASS], choices);
  expect(after.level).toBe(2);
  expect(after.values.experience.total).toBe(rules.tables.experience.totals[1]);
  expect(file.plannedLevels).toEqual([{ abilities: { attack: 5 } }]);
  expect(file.levels[1].adjustments).toEqual([{ target: 'initiative', amount: -30, reason: 'Damaged nerves' }]);
  expect(before.level).toBe(3);
});

test('memory loss never takes the first level', () => {
  const { after, summary } = attempt([fail(10), fail(10), PASS], { levels: [{}, {}] });
  expect(after.level).toBe(1);
  expect(summary).toContain('Memory loss: there is no level to lose');
});

test('three failures leave the character dead, and the credits spent', () => {
  const { lives, file } = attempt([fail(6), fail(6), fail(6)]);
  expect(lives).toBe(false);
  expect(file).toEqual(example({ ledger: [{ credits: -25_000, note: 'Overcoming Death' }] }));
});

test('there is nothing to apply while a die is missing', () => {
  for (const last of [{ result: 500 }, fail(), fail(2)]) expect(attempt([PASS, PASS, last]).summary).toBeUndefined();
});

test('a limit that it would break is known beforehand', () => {
  const choices = {
    scores: { constitution: 7, willpower: 7 },
    levels: [{ cybernetics: picks('implanted-rebreather') }],
    ledger: [{ credits: 50_000 }],
  };
  expect(attempt([PASS, PASS, PASS], choices).breaks).toEqual([]);
  const atrophy = { result: 0, face: 1, sideEffect: { face: 2, which: 4 } };
  expect(attempt([atrophy, atrophy, PASS], choices).breaks).not.toEqual([]);
});

function revived(stages) {
  const before = withNewUids(
    SYSTEMS,
    example({
      createdAtLevel: 3,
      levels: [{}, {}, { abilities: { attack: 5 }, adjustments: [{ target: 'notice', amount: 5, reason: 'Gift' }] }],
      ledger: [{ credits: -25_000, note: 'Overcoming Death' }, { experience: 40 }],
    }),
  );
  const revival = revive({ name: 'Example', rules, sheet: derive(rules, before), vitals: {} }, 0, stages);
  const after = withNewUids(SYSTEMS, edited(before, revivalEdit(rules, revival).recipe));
  return { before, after, undo: undoRevival(rules, traceOf(before, after)).recipe };
}

test.each([
  ['a failure', [fail(6), fail(6), fail(6)]],
  ['damaged nerves and a lost level', [fail(6), fail(10), PASS]],
  ['two lost levels', [fail(10), fail(10), PASS]],
])('undoing %s gives the file as it was, and doing so twice takes nothing more', (_, stages) => {
  const { before, after, undo } = revived(stages);
  expect(edited(after, undo)).toEqual(before);
  expect(edited(before, undo)).toEqual(before);
});

test('undoing a revival keeps what has been done since', () => {
  const { before, after, undo } = revived([fail(6), PASS, PASS]);
  const since = (draft) => void draft.ledger.push({ credits: 500, note: 'Wages' });
  expect(edited(edited(after, since), undo)).toEqual(edited(before, since));
});
