import { edited } from '#core/advice/edit.ts';
import { levelUp } from '#core/advice/level-up.ts';
import { randomCharacter, type RandomWishes } from '#core/advice/random.ts';
import { appendAt } from '#core/character/edits.ts';
import { carriedCopy } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import type { Dice } from '#core/engine/dice.ts';
import { experienceFor } from '#core/engine/ledger.ts';
import { firstLevelOf } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { blankCharacter } from '#documents/library.ts';

/** The same rules, but that a character may begin at any level. */
export function atAnyLevel(rules: Rules): Rules {
  const { campaign } = rules;
  return campaign
    ? { ...rules, campaign: { ...campaign, rules: { ...campaign.rules, startingLevel: undefined } } }
    : rules;
}

/** R146: one above the starting level began there, and has earned the rest. */
function inCampaign(rules: Rules, character: Character, level: number): Character {
  const { campaign } = rules;
  const start = campaign?.rules.startingLevel ?? level;
  return edited(character, (draft) => {
    if (campaign) draft.campaign = carriedCopy(campaign);
    draft.createdAtLevel = Math.min(level, start);
    if (level <= start) return;
    const first = firstLevelOf(rules, draft);
    const experience = experienceFor(rules, level, first) - experienceFor(rules, start, first);
    appendAt(draft, ['ledger'], { experience, note: `An NPC of level ${level}` });
  });
}

export function randomNpc(rules: Rules, wishes: RandomWishes, dice: Dice): Character {
  return inCampaign(rules, randomCharacter(atAnyLevel(rules), wishes, dice), wishes.level ?? 1);
}

export function blankNpc(rules: Rules, level: number): Character {
  const free = atAnyLevel(rules);
  const raised = edited(blankCharacter(free), (draft) => levelUp(free, draft, level - 1));
  return inCampaign(rules, raised, level);
}
