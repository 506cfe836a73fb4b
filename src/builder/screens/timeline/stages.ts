import { startTransition, useEffect, useState } from 'react';
import { atLevel } from '#core/character/at-level.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { levelsOf } from '#core/engine/walk.ts';
import { bookRules } from '#documents/rules.ts';
import { planOf } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';

/** The character at the end of one level, without gear or technology. */
export interface Stage {
  index: number;
  planned: boolean;
  character: Character;
  sheet: Sheet;
}

const known = new WeakMap<Character, Stage[]>();

export function stageAt(file: Character, index: number): Stage {
  const stages = known.get(file) ?? [];
  known.set(file, stages);
  if (!stages[index]) {
    const character = atLevel(bookRules, planOf(file), index);
    stages[index] = { index, character, planned: index >= levelsOf(file).length, sheet: sheetOf(character) };
  }
  return stages[index];
}

const AT_A_TIME = 6;

/** Every level, planned ones too. Each is a whole sheet to work out, so they come a few at a time. */
export function useStages(file: Character): Stage[] {
  const count = levelsOf(planOf(file)).length;
  const [ready, setReady] = useState(AT_A_TIME);
  useEffect(() => {
    if (ready < count) startTransition(() => setReady(ready + AT_A_TIME));
  }, [ready, count]);
  return Array.from({ length: Math.min(ready, count) }, (_, index) => stageAt(file, index));
}
