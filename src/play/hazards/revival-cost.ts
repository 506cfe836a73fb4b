import { current } from 'immer';
import { appendAt, raiseLevel, readAt, writeAt } from '#core/character/edits.ts';
import type { Adjustment, Character } from '#core/character/schema.ts';
import { pathOf } from '#core/character/uids.ts';
import type { RevivalTrace } from '#play/vitals.ts';
import { derive } from '#core/engine/derive.ts';
import { progressOf } from '#core/engine/log.ts';
import { SYSTEMS } from '#systems/registry.ts';
import type { Revival } from './revival.ts';
import { levelsOf } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Edit } from '#core/advice/edit.ts';
import { latestAdjustments, stepDown } from '#core/advice/level-up.ts';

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

function uidsOf(things: { uid?: string }[] = []): string[] {
  return things.flatMap(({ uid }) => uid ?? []);
}

function marksOf(character: Character): string[] {
  return uidsOf([...(character.ledger ?? []), ...levelsOf(character).flatMap(({ adjustments = [] }) => adjustments)]);
}

/** From the file before and after `revivalEdit`, each with its uids. */
export function traceOf(before: Character, after: Character): RevivalTrace {
  const [old, levels] = [new Set(marksOf(before)), levelsOf(after).length];
  return {
    added: marksOf(after).filter((uid) => !old.has(uid)),
    levels,
    lost: levelsOf(before)
      .slice(levels)
      .map(({ adjustments }) => uidsOf(adjustments)),
    createdAtLevel: before.createdAtLevel,
  };
}

/** Takes the things that are still in the file out of it. */
function takeOut(draft: Character, uids: string[]): Adjustment[] {
  return uids.flatMap((uid) => {
    const path = pathOf(SYSTEMS, draft, uid);
    if (!path) return [];
    const thing = readAt<Adjustment>(draft, path)!;
    writeAt(draft, path, undefined);
    return thing;
  });
}

/** Takes back what is left of one revival, and nothing that has been done since. A level that was regained stays as it is. */
export function undoRevival(rules: Rules, { added, levels, lost, createdAtLevel }: RevivalTrace): Edit {
  return {
    label: `Took back ${rules.hazards.revival.name}`,
    recipe: (draft) => {
      const isInForce = takeOut(draft, added).length > 0;
      if (!isInForce || lost.length === 0 || levelsOf(draft).length !== levels) return;
      writeAt(draft, ['createdAtLevel'], createdAtLevel);
      for (const uids of lost) {
        raiseLevel(draft);
        for (const adjustment of takeOut(draft, uids)) appendAt(draft, latestAdjustments(draft), adjustment);
      }
    },
  };
}
