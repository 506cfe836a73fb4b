import { ArrowRight, Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { CampaignChanges } from '../../components/campaign-changes.tsx';
import { CampaignSummary, PackContents } from '../../components/campaign-summary.tsx';
import { TopBar } from '../../components/top-bar.tsx';
import { useBegin } from '../../components/use-begin.ts';
import { usePageTitle } from '../../components/use-page-title.ts';
import type { DocumentOf, SharedKind } from '../../exchange/check-document.ts';
import type { Campaign } from '../../rules/schema/campaign.ts';
import type { HomebrewPack } from '../../rules/schema/homebrew.ts';
import { rulesOf } from '../../store/rules.ts';
import { restock, useShelf } from '../../store/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { receive } from './receive.ts';

interface InvitationProps {
  eyebrow: string;
  arriving: DocumentOf<SharedKind>;
  here?: DocumentOf<SharedKind>;
  actions: ReactNode;
  children: ReactNode;
}

function standing({ revision }: DocumentOf<SharedKind>, here: DocumentOf<SharedKind>): string {
  if (here.revision === revision) return 'You have this already.';
  return here.revision < revision
    ? 'This is newer than the one you have. Your characters follow it once you take it.'
    : 'You have a newer version than this link’s, and yours is kept.';
}

function Invitation({ eyebrow, arriving, here, actions, children }: InvitationProps): ReactElement {
  usePageTitle(`Shared · ${arriving.name}`);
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
          {here && <Notice tone="hint">{standing(arriving, here)}</Notice>}
          <div className="flex flex-wrap gap-2 border-t pt-5 max-sm:*:grow">{actions}</div>
        </div>
      </main>
    </>
  );
}

function tellFailure(): void {
  toast('It could not be stored. The browser’s storage may be full or switched off.');
}

export function SharedCampaign({ campaign }: { campaign: Campaign }): ReactElement {
  const [, navigate] = useLocation();
  const begin = useBegin();
  const here = useShelf().campaigns.find(({ id }) => id === campaign.id);

  async function join(then: (id: string) => void): Promise<void> {
    const id = await receive('campaign', campaign, here);
    await restock();
    if (id) then(id);
  }
  const build = (id: string): void => begin(rulesOf({ campaign: { ...campaign, id } }));
  const look = (id: string): void => navigate(`/campaigns/${id}`);
  const actions = (
    <>
      <Button variant="primary" onClick={() => void join(build).catch(tellFailure)}>
        Join and build a character <ArrowRight />
      </Button>
      <Button onClick={() => void join(look).catch(tellFailure)}>
        {here && here.revision < campaign.revision ? 'Just update' : 'Just join'}
      </Button>
    </>
  );
  return (
    <Invitation eyebrow="You are invited to a campaign" arriving={campaign} here={here} actions={actions}>
      {here && here.revision < campaign.revision && <CampaignChanges before={here} after={campaign} />}
      <CampaignSummary campaign={campaign} />
    </Invitation>
  );
}

export function SharedPack({ pack }: { pack: HomebrewPack }): ReactElement {
  const [, navigate] = useLocation();
  const here = useShelf().packs.find(({ id }) => id === pack.id);
  async function install(): Promise<void> {
    if (await receive('pack', pack, here)) navigate('/homebrew');
  }
  const action = (
    <Button variant="primary" onClick={() => void install().catch(tellFailure)}>
      <Download /> Install
    </Button>
  );
  return (
    <Invitation eyebrow="A homebrew pack" arriving={pack} here={here} actions={action}>
      {pack.author && <p className="wrap-break-word text-muted">By {pack.author}</p>}
      {pack.about && <p className="wrap-break-word whitespace-pre-line">{pack.about}</p>}
      <PackContents pack={pack} />
    </Invitation>
  );
}
