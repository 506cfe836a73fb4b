import { current } from 'immer';
import { appendAt } from '../character/edits.ts';
import type { Character } from '../character/schema.ts';
import { derive } from '../engine/derive.ts';
import { progressOf } from '../engine/log.ts';
import type { Revival } from '../engine/play/hazards/revival.ts';
import type { Rules } from '../rules/rules.ts';
import type { Edit } from './edit.ts';
import { latestAdjustments, stepDown } from './level-up.ts';

/** R92: the level's picks become a plan, and its experience is lost. */
function loseLevel(rules: Rules, draft: Character, note: string): void {
  stepDown(rules, draft);
  const sheet = derive(rules, current(draft));
  const experience = progressOf(rules, sheet).from - sheet.values.experience.total;
  if (experience < 0) appendAt(draft, ['ledger'], { experience, note });
}

/** What Overcoming Death does to a build: its cost in the log, and its side effects as adjustments (R43). */
export function revivalEdit(rules: Rules, { credits, sideEffects }: Revival): Edit {
  const label = rules.hazards.revival.name;
  return {
    label,
    recipe: (draft) => {
      appendAt(draft, ['ledger'], { credits: -credits, note: label });
      for (const { name, adjustment, losesLevel } of sideEffects.filter((one) => one !== undefined)) {
        if (losesLevel) loseLevel(rules, draft, name);
        if (adjustment) appendAt(draft, latestAdjustments(draft), { ...adjustment, reason: name });
      }
    },
  };
}
