import { createStore } from 'zustand/vanilla';
import { persist } from 'zustand/middleware';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { ownCampaigns } from '#documents/own-campaigns.ts';
import { latestCampaign, shelf } from '#documents/shelf.ts';
import { ifAllowed } from '#documents/storage/local.ts';

// Each campaign has a desk, with its own reviews, party and encounter, and so has the book alone. One is open.

/** In place of a campaign's id, which cannot hold a space. */
export const BOOK = 'the book';

export const deskChoice = createStore<{ chosen?: string }>()(persist(() => ({}), { name: 'beyond-science:desk' }));

export function chooseCampaign(chosen: string): void {
  // With storage full, the choice holds for this tab only.
  ifAllowed(() => deskChoice.setState({ chosen }));
}

export interface DeskCampaign {
  /** The campaign's id, or `BOOK`. */
  deskId: string;
  campaign: Campaign | undefined;
  campaigns: Campaign[];
  /** The campaign that was chosen is deleted or cannot be read. */
  isCampaignGone: boolean;
}

/** Until one is chosen, a campaign that is run from here is taken, or else the one that was last joined. */
export function deskAmong(campaigns: Campaign[], own: string[], choice: string | undefined): DeskCampaign {
  const chosen = choice ?? (campaigns.find(({ id }) => own.includes(id)) ?? latestCampaign())?.id ?? BOOK;
  const campaign = campaigns.find(({ id }) => id === chosen);
  return { deskId: campaign?.id ?? BOOK, campaign, campaigns, isCampaignGone: chosen !== BOOK && !campaign };
}

export function deskCampaign(): DeskCampaign {
  return deskAmong(shelf().campaigns, ownCampaigns(), deskChoice.getState().chosen);
}

export function deskOptions(campaigns: Campaign[]): { value: string; label: string }[] {
  return [...campaigns.map(({ id, name }) => ({ value: id, label: name })), { value: BOOK, label: 'The book alone' }];
}
