import { Copy, Pencil, Trash2, UserPlus } from 'lucide-react';
import { type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { CampaignSummary } from '#builder/screens/kit/campaign-summary.tsx';
import { BackLink, DeskHeading } from '#gm/screens/desk-parts.tsx';
import { ShareDocument } from '#gm/homebrew/screens/share-document.tsx';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { setGm } from '#documents/own-campaigns.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { addCampaign, claimCampaign, removeCampaign } from './actions.ts';
import { CampaignForm } from './campaign-form.tsx';
import { useOwnCampaigns } from './use-campaigns.ts';

export function Joined({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <>
      <div className="panel p-4 sm:p-5">
        <CampaignSummary campaign={campaign} />
      </div>
      <Notice tone="hint">
        <p className="mb-2">
          This campaign came from elsewhere, so it is read-only, and a newer link from its GM updates it. For a version
          of your own, duplicate it.
        </p>
        <Button size="sm" onClick={() => claimCampaign(campaign)}>
          <Pencil /> I am its GM: edit it
        </Button>
      </Notice>
    </>
  );
}

export function CampaignPage({ campaign }: { campaign: Campaign }): ReactElement {
  const [, navigate] = useLocation();
  const isOwn = useOwnCampaigns().includes(campaign.id);
  function remove(): void {
    navigate('/campaigns');
    void removeCampaign(campaign);
  }
  return (
    <>
      <BackLink href={isOwn ? `/campaign/${campaign.id}` : '/campaigns'}>
        {isOwn ? 'Its home' : 'All campaigns'}
      </BackLink>
      <DeskHeading title={campaign.name} about={isOwn && 'Its settings, which are all that players get of it.'}>
        <IconButton label="Remove the campaign" onClick={remove}>
          <Trash2 />
        </IconButton>
        <IconButton label="Duplicate" onClick={() => navigate(`/campaigns/${addCampaign(campaign)}`)}>
          <Copy />
        </IconButton>
        <Link href={`/start/for/${campaign.id}`} className={buttonClass()}>
          <UserPlus /> Build a character
        </Link>
        <ShareDocument shared={campaign} />
      </DeskHeading>
      {isOwn ? <CampaignForm campaign={campaign} /> : <Joined campaign={campaign} />}
      {isOwn && (
        <Button size="sm" onClick={() => setGm(campaign.id, false)}>
          I am not its GM: only play in it
        </Button>
      )}
    </>
  );
}
