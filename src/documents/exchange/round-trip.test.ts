import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { edited } from '#core/advice/edit.ts';
import { levelUp } from '#core/advice/level-up.ts';
import { suggest } from '#core/advice/suggest/suggest.ts';
import { lowerLevel, setGrade, setPoints } from '#core/character/edits.ts';
import { seededDice } from '#core/engine/dice.ts';
import { rules } from '#testing/rules.ts';
import { readCharacter } from './read-character.ts';
import { writeCharacter } from './write-character.ts';

/** Their keys are ids, not fields. */
const TABLES = ['characteristics', 'abilities', 'options', 'improvements'];

/** Gives every group of fields a key that the app does not know, with a value that tells it from the others. */
function marked(value, way = 'file') {
  if (Array.isArray(value)) return value.map((one, index) => marked(one, `${way}.${index}`));
  if (typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([key, one]) => [
    key,
    TABLES.includes(key) ? one : marked(one, `${way}.${key}`),
  ]);
  return { ...Object.fromEntries(fields), otherTool: { mark: `kept:${way}`, empty: [[], {}, '', null, 0] } };
}

const marksIn = (text) => new Set(JSON.stringify(JSON.parse(text)).match(/"kept:[^}]*\}[^}]*\}|"unknown-[\w-]+"/g));

test.each(['v1-mara-voss', 'v1-every-key'])(
  'unknown keys and ids in %s outlast editing, levels and Suggest',
  (name) => {
    const file = marked(JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8')));
    file.advantages.push({ id: 'unknown-advantage', options: { 'unknown-option': 'unknown-choice' } });
    file.characteristics['unknown-characteristic'] = 7;
    file.levels[0].abilities['unknown-skill'] = 10;
    file.levels[0].training.push({ id: 'unknown-training' });
    file.gear.push({ id: 'unknown-gun', maker: 'unknown-maker', technology: [{ id: 'unknown-technology' }] });
    const text = JSON.stringify(file);

    const changed = edited(readCharacter(text).character, (draft) => {
      setGrade(draft, ['advantages', 0], 1);
      setPoints(draft, 0, 'attack', 0);
      lowerLevel(draft);
      levelUp(rules, draft, 3);
    });
    const finished = suggest(rules, changed, {}, seededDice(1));

    expect(finished).not.toEqual(changed);
    expect(marksIn(text).size).toBeGreaterThan(15);
    expect(marksIn(writeCharacter(finished))).toEqual(marksIn(text));
  },
);
