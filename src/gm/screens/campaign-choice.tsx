import type { ReactElement } from 'react';
import { chooseCampaign, deskOptions } from '#gm/campaigns/desk-campaign.ts';
import { onDesk, reviews } from '#gm/review/reviews.ts';
import { Select } from '#ui/select.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';

/** Opens another campaign's desk. Each says how many characters it has, so that none is overlooked. */
export function CampaignChoice(): ReactElement {
  const { deskId, campaigns, isCampaignGone } = useDeskCampaign();
  const all = useDocuments(reviews);
  const options = deskOptions(campaigns).map(({ value, label }) => {
    const count = onDesk(value, all).length;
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
