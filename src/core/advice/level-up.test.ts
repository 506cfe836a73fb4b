import { expect, test } from 'vitest';
import { appendAt } from '#core/character/edits.ts';
import { derive } from '#core/engine/derive.ts';
import { example, picks, times } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { edited } from './edit.ts';
import { levelUp, stepDown } from './level-up.ts';

const up = (draft) => levelUp(rules, draft);
const down = (draft) => stepDown(rules, draft);
const gain = (experience) => (draft) => appendAt(draft, ['ledger'], { experience });
const after = (character, ...recipes) => recipes.reduce(edited, character);
const experienceOf = (character) => derive(rules, character).values.experience.total;
const fifth = example({ levels: times(5, {}), createdAtLevel: 5 });

test('a level earned after stepping down brings no starting experience', () => {
  expect(experienceOf(after(fifth, down, down))).toBe(225);
  const risen = after(fifth, down, down, gain(150), up);
  expect([experienceOf(risen), risen.createdAtLevel]).toEqual([375, 3]);
});

test('experience that the GM granted counts as earned too', () => {
  const grant = (draft) => appendAt(draft, ['levels', 2, 'adjustments'], { target: 'experience', amount: 150 });
  expect(experienceOf(after(fifth, down, down, grant, up))).toBe(375);
});

test('a Rookie made for level 1 earns its first level once', () => {
  const rookie = example({ createdAtLevel: 1, disadvantages: picks('rookie') });
  expect(experienceOf(after(rookie, gain(75), up))).toBe(75);
});

test('stepping down and up again costs no experience, in play or before it', () => {
  expect(after(fifth, down, down, up, up)).toEqual(fifth);
  const played = after(fifth, gain(40));
  expect([played, after(played, down), after(played, down, down, up, up)].map(experienceOf)).toEqual([590, 590, 590]);
});

test('the GM’s adjustments stay in force when their level is stepped down from', () => {
  const [gift, wound] = [
    { target: 'development-points', amount: 20 },
    { target: 'strength', amount: -1, reason: 'Wound' },
  ];
  const levels = [{ adjustments: [gift] }, { adjustments: [wound], abilities: { swim: 5 } }];
  expect(after(example({ levels }), down)).toMatchObject({
    levels: [{ adjustments: [gift, wound] }],
    plannedLevels: [{ abilities: { swim: 5 } }],
  });
  expect(derive(rules, after(example({ levels }), down, up)).values.strength.total).toBe(4);
});

test('those who follow a raised starting level get its experience, and no later level’s', () => {
  const raised = { ...rules, campaign: { name: 'The Rim', rules: { startingLevel: 4 } } };
  const follow = (draft) => levelUp(raised, draft);
  const third = example({ levels: times(3, {}), createdAtLevel: 3 });
  expect(after(third, follow)).toMatchObject({ createdAtLevel: 4 });
  const outcomes = [after(third, follow), after(third, follow, follow), after(third, gain(40), follow, gain(10))];
  expect(outcomes.map(experienceOf)).toEqual([375, 375, 385]);
  expect(experienceOf(after(third, gain(200), follow))).toBe(425);
});
