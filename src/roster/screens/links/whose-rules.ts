import { findMethod } from '#core/rules/campaign.ts';
import { broughtHomebrew } from '#gm/review/brought.ts';
import { NO_PAST } from '#documents/campaign-past.ts';
import { itemInWords } from '#core/advice/file-words.ts';
import type { Character } from '#core/character/schema.ts';
import { rulesName } from '#documents/summary-text.ts';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { allOf, formatNumber } from '#core/rules/format.ts';
import type { Shelf } from '#core/character/own-rules.ts';
import type { Rules } from '#core/rules/rules.ts';

export interface WhoseRules {
  sentence: string;
  /** The rules that count only because the link says so. */
  ownRules: string[];
  /** The campaign is the link's own copy, whatever it calls itself. */
  isOwnCampaign: boolean;
}

/** `rules` are those that the character is shown under. */
export function whoseRules(rules: Rules, character: Character, { campaigns, packs }: Shelf): WhoseRules {
  const { campaign } = rules;
  const isOwnCampaign = !!campaign && !campaigns.some(({ id }) => id === campaign.id);
  const installed = new Set(packs.flatMap(({ entries }) => entries.map(({ id }) => id)));
  // A copy of a campaign can hold packs too.
  const carried = {
    ...character,
    homebrew: [...(character.homebrew ?? []), ...(isOwnCampaign ? (campaign.packs ?? []) : [])],
  };
  const homebrew = broughtHomebrew(carried, isOwnCampaign ? undefined : campaign, [], NO_PAST)
    .filter(({ state, entry }) => state === 'new' && (isOwnCampaign || !installed.has(entry.id)))
    .map(({ entry }) => itemInWords(rules, entry)!);
  const { method, budget = rules.settings.pointBuyBudget } = character.generation ?? {};
  const hasOwnBudget = !campaign && findMethod(rules, method).buy && budget !== rules.settings.pointBuyBudget;
  const ownRules = [
    ...(isOwnCampaign ? houseRulesOf(rules, campaign) : []),
    ...(hasOwnBudget ? [`A point buy has ${formatNumber(budget)} points.`] : []),
    ...(homebrew.length > 0 ? [`Homebrew: ${allOf([...new Set(homebrew)])}.`] : []),
  ];
  const besides = ownRules.length > 0 ? ', and rules of the link’s own' : '';
  if (!isOwnCampaign) {
    const whose = campaign ? `your copy of ${rulesName(campaign)}` : besides ? 'the book' : 'the book alone';
    return { sentence: `Checked under ${whose}${besides}.`, ownRules, isOwnCampaign };
  }
  const hasNamesake = campaigns.some(({ name }) => name.trim().toLowerCase() === campaign.name.trim().toLowerCase());
  const why = hasNamesake
    ? 'That is not your campaign of the same name.'
    : 'This browser has no such campaign to compare them with.';
  return {
    sentence: `Checked under the link’s own rules, which it calls ${rulesName(campaign)}. ${why}`,
    ownRules,
    isOwnCampaign,
  };
}
