import type { Rules } from '#core/rules/rules.ts';
import { rulesWith } from '#documents/rules.ts';
import { useShelf } from '#documents/screens/use-rules.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';

/** The rules to look things up in outside a character: those of the campaign named, or else the open one, and every pack. */
export function useTableRules(campaignId?: string): Rules {
  const { campaign, campaigns } = useDeskCampaign();
  return rulesWith(campaigns.find(({ id }) => id === campaignId) ?? campaign, useShelf().packs);
}
