import type { ReactElement } from 'react';
import type { Campaign } from '../rules/schema/campaign.ts';
import { BOOK, chooseCampaign, useDeskCampaign } from '../store/desk-campaign.ts';
import { onDesk, reviews } from '../store/reviews.ts';
import { Select, type SelectOption } from '../ui/select.tsx';

export function deskOptions(campaigns: Campaign[]): SelectOption[] {
  return [...campaigns.map(({ id, name }) => ({ value: id, label: name })), { value: BOOK, label: 'The book alone' }];
}

/** Opens another campaign's desk. Each says how many characters it has, so that none is overlooked. */
export function CampaignChoice(): ReactElement {
  const { deskId, campaigns, isCampaignGone } = useDeskCampaign();
  const all = reviews.useAll();
  const options = deskOptions(campaigns).map(({ value, label }) => {
    const count = onDesk(String(value), all).length;
    return { value, label: count > 0 ? `${label} (${count})` : label };
  });
  return (
    <Select
      label="Campaign"
      className="w-full sm:w-56"
      value={deskId}
      options={options}
      error={isCampaignGone ? 'The campaign that you chose is no longer here.' : undefined}
      onChange={({ target }) => chooseCampaign(target.value)}
    />
  );
}
