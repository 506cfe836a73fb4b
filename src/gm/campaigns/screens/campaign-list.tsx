import { Flag } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { EmptyTab } from '#gm/screens/desk-parts.tsx';
import { CampaignChanges } from '#builder/screens/kit/campaign-changes.tsx';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { counted } from '#core/rules/format.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { bookRules } from '#documents/rules.ts';
import { Badge } from '#ui/badge.tsx';
import { addCampaign, removeCampaign } from './actions.ts';
import { useShelf } from '#documents/screens/use-rules.ts';
import { useOwnCampaigns } from './use-campaigns.ts';
import { ShelfTab } from '#gm/screens/shelf-tab.tsx';

function CampaignCard({ campaign }: { campaign: Campaign }): ReactElement {
  const { id, name, about, packs = [] } = campaign;
  const isOwn = useOwnCampaigns().includes(id);
  const rules = houseRulesOf(bookRules, campaign);
  return (
    <li className="panel relative flex min-w-0 flex-col gap-2 p-4 outline-offset-2 outline-accent transition-colors hover:border-accent has-focus-visible:outline-2">
      <h2 className="font-display text-lg/6 font-semibold wrap-break-word">
        <Link href={`/campaigns/${id}`} className="outline-none after:absolute after:inset-0">
          {name}
        </Link>
      </h2>
      <p className="line-clamp-3 wrap-break-word text-muted">{about || rules.join(' ') || 'As in the book.'}</p>
      <div className="mt-auto flex flex-wrap gap-1.5 pt-1">
        <Badge tone={isOwn ? 'accent' : 'violet'}>{isOwn ? 'You are the GM' : 'Joined'}</Badge>
        {rules.length > 0 && <Badge>{counted(rules.length, 'house rule')}</Badge>}
        {packs.length > 0 && <Badge>{counted(packs.length, 'homebrew pack')}</Badge>}
      </div>
    </li>
  );
}

export function CampaignList(): ReactElement {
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
      news={beforeImport.map((before) => (
        <CampaignChanges key={before.id} before={before} after={now(before)} />
      ))}
    >
      {campaigns.length > 0 ? (
        <ul className="grid grid-cols-1 gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
          {campaigns.map((campaign) => (
            <CampaignCard key={campaign.id} campaign={campaign} />
          ))}
        </ul>
      ) : (
        <EmptyTab Glyph={Flag} title="Set the rules of your table once">
          A campaign holds your starting level, house rules, bans and homebrew. Send its link, and your players build
          under them from the first step. To join one, open your GM’s link or import their file.
        </EmptyTab>
      )}
    </ShelfTab>
  );
}
