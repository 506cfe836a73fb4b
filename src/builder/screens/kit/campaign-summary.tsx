import type { ReactElement } from 'react';
import { titleOf } from '#core/rules/lookups.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { Badge } from '#ui/badge.tsx';
import { HouseRules } from '#sheet/screens/house-rules.tsx';

/** Its entries have not been checked, so one may lack even a name. */
export function PackContents({ pack: { entries } }: { pack: HomebrewPack }): ReactElement {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {entries.map(({ kind, name }, index) => (
        <li key={index} className="max-w-full">
          <Badge className="max-w-full">
            <bdi className="truncate text-ink">{typeof name === 'string' ? name : 'Unnamed'}</bdi>{' '}
            {titleOf(kind).toLowerCase()}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

/** A campaign as a player reads it. */
export function CampaignSummary({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <div className="space-y-4 wrap-break-word">
      {campaign.about && <p className="whitespace-pre-line">{campaign.about}</p>}
      <section className="space-y-1.5">
        <h2 className="eyebrow text-accent">House rules</h2>
        <HouseRules campaign={campaign} />
      </section>
      {campaign.packs?.map((pack) => (
        <section key={pack.id} className="space-y-1.5">
          <h2 className="eyebrow text-accent">Homebrew: {pack.name}</h2>
          <PackContents pack={pack} />
        </section>
      ))}
    </div>
  );
}
