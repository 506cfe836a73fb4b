import { raiseLevel, writeAt } from '#core/character/edits.ts';
import { carriedCopy } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { levelsOf } from '#core/engine/walk.ts';
import { allowedMethods, TYPED } from '#core/rules/campaign.ts';
import type { Rules } from '#core/rules/rules.ts';
import { edited } from './edit.ts';

/** A new character under the campaign of these rules, if they have one: at its starting level, with its method. */
export function newInCampaign(rules: Rules, character: Character): Character {
  const { campaign } = rules;
  if (!campaign) return character;
  const { startingLevel, methods } = campaign.rules;
  const method = allowedMethods(rules)[0]!;
  return edited(character, (draft) => {
    draft.campaign = carriedCopy(campaign);
    if (methods && method !== TYPED && !draft.characteristics) writeAt(draft, ['generation', 'method'], method.id);
    if (startingLevel === undefined) return;
    while (levelsOf(draft).length < startingLevel) raiseLevel(draft);
    draft.createdAtLevel = startingLevel;
  });
}
