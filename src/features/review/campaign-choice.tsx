import type { ReactElement } from 'react';
import { BOOK, chooseCampaign } from '../../store/desk-campaign.ts';
import { Select } from '../../ui/select.tsx';
import type { Desk } from './use-desk.ts';

export function CampaignChoice({ desk: { campaign, campaigns, isCampaignGone } }: { desk: Desk }): ReactElement {
  return (
    <Select
      label="Checked under"
      className="w-full sm:w-56"
      value={campaign?.id ?? BOOK}
      options={[
        { value: BOOK, label: 'The book alone' },
        ...campaigns.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      error={isCampaignGone ? 'The campaign that you chose is no longer here.' : undefined}
      onChange={({ target }) => chooseCampaign(target.value)}
    />
  );
}
