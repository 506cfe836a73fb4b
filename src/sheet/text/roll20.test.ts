import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { example, pick } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { roll20Macros } from './roll20.ts';
import { statBlockMarkdown, statBlockText } from './stat-block.ts';
import { outlineOf } from '#sheet/model/outline.ts';

const macrosOf = (character) => roll20Macros(character, derive(rules, character));
const macro = (character, name) => macrosOf(character).find((one) => one.name === name).text;

test('a macro has the ranges that masteries, luck and the maker give', () => {
  const character = example({
    gear: [{ id: 'heavy-pistol', maker: 'dynatech' }],
    levels: [
      {
        training: [pick('weapon-class', { class: 'pistol' })],
        adjustments: [{ target: 'defence', amount: 200 }],
      },
    ],
  });
  expect(macro(character, 'Defence')).toContain('[[1d100cs>94cf<3+200]]');
  expect(macro(character, 'DynaTech Heavy Pistol, attack')).toContain('[[1d100cs>94cf<7+5]]');
  expect(macro(character, 'Climb')).toContain('[[1d100cs>96cf<5-30]]');
  expect(macro({ ...character, disadvantages: [pick('bad-luck')] }, 'Climb')).toContain('cf<7');
});

const TRICK = '}} [[1d6]] @{a|b} %{c} ?{d} #e\n!api /w gm <b>*x*</b> [y](https://z.example) @everyone';
const tricky = example({ name: TRICK, gear: [{ id: 'heavy-pistol', name: TRICK }] });

test('a player’s text is only text in a macro', () => {
  for (const { text } of macrosOf(tricky)) {
    expect(text).toMatch(/^&\{template:default\} \{\{name=[^{}[\]@%#?\n<*]+\}\} \{\{(Attack|Result|Initiative)=/);
    expect(text).not.toContain('[[1d6');
  }
});

test('and in a stat block', () => {
  const outline = outlineOf(rules, tricky);
  const plain = outlineOf(rules, example({ gear: [{ id: 'heavy-pistol' }] }));
  expect(statBlockText(outline).split('\n')).toHaveLength(statBlockText(plain).split('\n').length);
  const markdown = statBlockMarkdown(outline);
  expect(markdown).toContain(String.raw`\<b\>\*x\*\</b\> \[y\](https\://z.example)`);
  expect(markdown).not.toContain('@everyone');
  expect(markdown).toContain('- **Combat:** Attack 5');
});
