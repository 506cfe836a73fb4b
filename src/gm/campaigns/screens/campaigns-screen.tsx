import { type ReactElement, useState } from 'react';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { Notice } from '#ui/notice.tsx';
import { CampaignPage } from './campaign-page.tsx';
import { useShelf } from '#documents/screens/use-rules.ts';
import { Flag } from 'lucide-react';
import { useLocation } from 'wouter';
import { EmptyTab } from '#gm/screens/desk-parts.tsx';
import { CampaignChanges } from '#builder/screens/kit/campaign-changes.tsx';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { counted } from '#core/rules/format.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { bookRules } from '#documents/rules.ts';
import { Badge } from '#ui/badge.tsx';
import { addCampaign, removeCampaign } from './actions.ts';
import { useOwnCampaigns } from './use-campaigns.ts';
import { ShelfCard, ShelfTab } from '#gm/screens/shelf-tab.tsx';

function CampaignCard({ campaign }: { campaign: Campaign }): ReactElement {
  const { id, name, about, packs = [] } = campaign;
  const isOwn = useOwnCampaigns().includes(id);
  const rules = houseRulesOf(bookRules, campaign);
  return (
    <ShelfCard name={name} href={isOwn ? `/campaign/${id}` : `/campaigns/${id}`}>
      <p className="line-clamp-3 text-muted">{about || rules.join(' ') || 'As in the book.'}</p>
      <div className="mt-auto flex flex-wrap gap-1.5 pt-1">
        <Badge tone={isOwn ? 'accent' : 'violet'}>{isOwn ? 'You are the GM' : 'Joined'}</Badge>
        {rules.length > 0 && <Badge>{counted(rules.length, 'house rule')}</Badge>}
        {packs.length > 0 && <Badge>{counted(packs.length, 'homebrew pack')}</Badge>}
      </div>
    </ShelfCard>
  );
}

function CampaignList(): ReactElement {
  const { campaigns } = useShelf();
  const [, navigate] = useLocation();
  const [beforeImport, setBeforeImport] = useState<Campaign[]>([]);
  const now = (before: Campaign): Campaign => campaigns.find(({ id }) => id === before.id) ?? before;
  return (
    <ShelfTab
      kind="campaign"
      title="Campaigns"
      about="The rules of each table that you run or have joined."
      onNew={() => navigate(`/campaigns/${addCampaign()}`)}
      onImport={() => setBeforeImport(campaigns)}
      onRemove={removeCampaign}
      cards={campaigns.map((campaign) => (
        <CampaignCard key={campaign.id} campaign={campaign} />
      ))}
      empty={
        <EmptyTab Glyph={Flag} title="Set the rules of your table once">
          A campaign holds your starting level, house rules, bans and homebrew. Send its link, and your players build
          under them from the first step. To join one, open your GM’s link or import their file.
        </EmptyTab>
      }
    >
      {beforeImport.map((before) => (
        <CampaignChanges key={before.id} before={before} after={now(before)} />
      ))}
    </ShelfTab>
  );
}

export function CampaignsScreen({ id }: { id?: string }): ReactElement {
  const campaign = useShelf().campaigns.find((one) => one.id === id);
  return (
    <DeskFrame tab="campaigns" title={campaign?.name ?? 'Campaigns'}>
      {id && !campaign && <Notice tone="hint">That campaign is not in this browser. Ask its GM for the link.</Notice>}
      {campaign ? <CampaignPage key={id} campaign={campaign} /> : <CampaignList />}
    </DeskFrame>
  );
}
