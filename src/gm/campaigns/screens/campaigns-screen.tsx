import type { ReactElement } from 'react';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { Notice } from '#ui/notice.tsx';
import { CampaignList } from './campaign-list.tsx';
import { CampaignPage } from './campaign-page.tsx';
import { useShelf } from '#documents/screens/use-rules.ts';

export function CampaignsScreen({ id }: { id?: string }): ReactElement {
  const campaign = useShelf().campaigns.find((one) => one.id === id);
  return (
    <DeskFrame tab="campaigns" title={campaign?.name}>
      {id && !campaign && <Notice tone="hint">That campaign is not in this browser. Ask its GM for the link.</Notice>}
      {campaign ? <CampaignPage key={id} campaign={campaign} /> : <CampaignList />}
    </DeskFrame>
  );
}
