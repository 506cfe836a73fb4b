import type { Campaign } from '#core/rules/schema/campaign.ts';
import { isUpdateFromRealGm, joinGmRecord, ownCampaigns, setGm } from '#documents/own-campaigns.ts';
import { rulesWith } from '#documents/rules.ts';
import { compareCampaigns } from '#documents/compare-campaigns.ts';
import type { Importing } from '#documents/importing.ts';
import { byRevision, comparing } from '#documents/compare-versions.ts';
import { renewCopies } from '#documents/library.ts';
import { shelf } from '#documents/shelf.ts';
import { campaignSchema } from '#systems/registry.ts';
import { copyName } from '#documents/summary-text.ts';

export const CAMPAIGN_IMPORT: Importing = {
  compare: comparing<Campaign>({
    read: (data) => campaignSchema.safeParse(data),
    line: ({ revision }) => `Campaign, revision ${revision}`,
    age: (here, arriving) =>
      isUpdateFromRealGm(arriving, here)
        ? { newer: 'arriving', because: 'was changed elsewhere after you pressed “I am its GM”' }
        : byRevision(here, arriving),
    changes: (here, arriving) => compareCampaigns(rulesWith(arriving), here, arriving),
    keepingBoth: 'If you keep both, your characters, reviews, encounters and notes stay with the one in this browser.',
  }),
  // The other may lack an entry that a character uses, whose own copy must then be the latest.
  beforeReplacing: renewCopies,
  setApart(data, id, otherId) {
    if (ownCampaigns().includes(id)) setGm(otherId, true);
    const namesake = shelf().campaigns.find(({ name }) => name === data.name);
    return namesake ? { ...data, name: copyName(namesake.name) } : data;
  },
};

export const GM_RECORD_IMPORT: Importing = { join: joinGmRecord };
