import { ArrowRight, Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { CampaignChanges } from '#builder/screens/kit/campaign-changes.tsx';
import { CampaignSummary, PackContents } from '#builder/screens/kit/campaign-summary.tsx';
import { TopBar } from '#documents/screens/top-bar.tsx';
import { useBegin } from '#builder/screens/frame/use-begin.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { type Campaign, CAMPAIGN_FORMAT, CAMPAIGN_VERSION } from '#core/rules/schema/campaign.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { rulesOf } from '#documents/rules.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { toast } from '#ui/toast.tsx';
import { type Shared, type Standing, standingOf, take } from './receive.ts';
import { useShelf } from '#documents/screens/use-rules.ts';

const CHANGES = 'What taking the link’s would change';

interface InvitationProps {
  eyebrow: string;
  arriving: Shared;
  standing: Standing;
  /** Shows it, once it has this id here. */
  onOpen: (id: string) => void;
  /** For when nothing of the viewer's is at stake. */
  actions: ReactNode;
  children: ReactNode;
}

function takeAnd(shared: Shared, then: (id: string) => void, where?: 'beside'): void {
  take(shared, where).then(then, () =>
    toast('It could not be stored. The browser’s storage may be full or switched off.'),
  );
}

function Invitation({ eyebrow, arriving, standing, onOpen, actions, children }: InvitationProps): ReactElement {
  const { advice, isContested, says } = standing;
  usePageTitle(`Shared · ${arriving.name}`);
  const choices = (
    <>
      <Button variant={advice === 'take' ? 'primary' : 'outline'} onClick={() => takeAnd(arriving, onOpen)}>
        Take the link’s
      </Button>
      <Button variant={advice === 'keep' ? 'primary' : 'outline'} onClick={() => onOpen(arriving.id)}>
        Keep mine
      </Button>
      <Button onClick={() => takeAnd(arriving, onOpen, 'beside')}>Keep both</Button>
    </>
  );
  return (
    <>
      <TopBar />
      <main className="mx-auto max-w-2xl p-3 pb-10 sm:pt-10">
        <div className="panel space-y-5 bg-linear-to-br from-accent-soft/70 to-panel to-35% p-4 sm:p-7">
          <div>
            <p className="eyebrow">{eyebrow}</p>
            <h1 className="font-display text-2xl font-bold wrap-break-word sm:text-3xl">{arriving.name}</h1>
          </div>
          {children}
          {says && <Notice tone={isContested ? 'todo' : 'hint'}>{says}</Notice>}
          <div className="flex flex-wrap gap-2 border-t pt-5 max-sm:*:grow">{isContested ? choices : actions}</div>
        </div>
      </main>
    </>
  );
}

export function SharedCampaign({ campaign }: { campaign: Campaign }): ReactElement {
  const [, navigate] = useLocation();
  const begin = useBegin();
  const here = useShelf().campaigns.find(({ id }) => id === campaign.id);
  const standing = standingOf(campaign, here);
  const look = (id: string): void => navigate(`/campaigns/${id}`);
  const actions = (
    <>
      <Button variant="primary" onClick={() => takeAnd(campaign, () => begin(rulesOf({ campaign })))}>
        Join and build a character <ArrowRight />
      </Button>
      <Button onClick={() => takeAnd(campaign, look)}>
        {here && standing.advice === 'take' ? 'Just update' : 'Just join'}
      </Button>
    </>
  );
  return (
    <Invitation
      eyebrow="You are invited to a campaign"
      arriving={campaign}
      standing={standing}
      onOpen={look}
      actions={actions}
    >
      {here && <CampaignChanges before={here} after={campaign} title={standing.isContested ? CHANGES : undefined} />}
      <CampaignSummary campaign={campaign} />
    </Invitation>
  );
}

/** Two versions of a pack differ as two campaigns would that held nothing else. */
function holding(pack: HomebrewPack): Campaign {
  return {
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    id: pack.id,
    revision: 0,
    name: pack.name,
    rules: {},
    packs: [pack],
  };
}

export function SharedPack({ pack }: { pack: HomebrewPack }): ReactElement {
  const [, navigate] = useLocation();
  const here = useShelf().packs.find(({ id }) => id === pack.id);
  const look = (): void => navigate('/homebrew');
  const action = (
    <Button variant="primary" onClick={() => takeAnd(pack, look)}>
      <Download /> Install
    </Button>
  );
  return (
    <Invitation
      eyebrow="A homebrew pack"
      arriving={pack}
      standing={standingOf(pack, here)}
      onOpen={look}
      actions={action}
    >
      {here && <CampaignChanges before={holding(here)} after={holding(pack)} title={CHANGES} />}
      {pack.author && <p className="wrap-break-word text-muted">By {pack.author}</p>}
      {pack.about && <p className="wrap-break-word whitespace-pre-line">{pack.about}</p>}
      <PackContents pack={pack} />
    </Invitation>
  );
}
