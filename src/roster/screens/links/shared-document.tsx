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
import { useShelf } from '#documents/screens/use-rules.ts';
import { isSame } from '#core/character/same.ts';
import type { DocumentOf, SharedKind } from '#documents/exchange/check-document.ts';
import { storeUnlessHere } from '#documents/arrivals.ts';
import { isUpdateFromRealGm, ownCampaigns } from '#documents/own-campaigns.ts';
import { restock } from '#documents/shelf.ts';
import { CAMPAIGN_IMPORT } from '#gm/campaigns/importing.ts';
import { withCreatures } from '#gm/creatures/in-packs.ts';
import { PACK_IMPORT } from '#gm/homebrew/importing.ts';

const CHANGES = 'What taking the link’s would change';

type Shared = DocumentOf<SharedKind>;

interface Standing {
  /** What most would want to do with the link's version. Left out if there is no telling. */
  advice?: 'take' | 'keep';
  /** Whether the one here may hold work that taking the link's would replace. */
  isContested: boolean;
  says?: string;
}

/** How a link's campaign or pack stands to the one here with its id. */
function standingOf(arriving: Shared, here: Shared | undefined): Standing {
  if (!here) return { advice: 'take', isContested: false };
  if (isSame(arriving, here)) return { advice: 'keep', isContested: false, says: 'You have this already.' };
  const isCampaign = arriving.format === CAMPAIGN_FORMAT;
  if (isCampaign && isUpdateFromRealGm(arriving, here as Campaign)) {
    const says =
      'You pressed “I am its GM” here, and it has since been changed elsewhere. Taking the link’s replaces your own edits.';
    return { advice: 'take', isContested: true, says };
  }
  if (arriving.revision > here.revision) {
    const says = 'This is newer than the one you have. Your characters follow it once you take it.';
    return { advice: 'take', isContested: !isCampaign || ownCampaigns().includes(here.id), says };
  }
  return arriving.revision < here.revision
    ? {
        advice: 'keep',
        isContested: true,
        says: 'Yours has been changed more often than this link’s, so it is probably the newer.',
      }
    : { isContested: true, says: 'Yours and this link’s were each changed separately, so neither is the newer.' };
}

/** Puts what a link brought on the shelf, in place of the one with its id or beside it. Returns the id that it has there. */
async function take(data: Shared, where: 'in-place' | 'beside' = 'in-place'): Promise<string> {
  const { id, name } = data;
  const kind = data.format === CAMPAIGN_FORMAT ? 'campaign' : 'pack';
  const reception = await storeUnlessHere(
    { document: { kind, id, data, updatedAt: Date.now(), summary: { name } } },
    kind === 'campaign' ? CAMPAIGN_IMPORT : PACK_IMPORT,
  );
  let stored = id;
  if ('added' in reception) toast(`${kind === 'campaign' ? 'Joined' : 'Installed'} ${name}.`);
  else if ('replace' in reception && where === 'beside') stored = await reception.keepBoth();
  else if ('replace' in reception) {
    const undo = await reception.replace();
    toast(`Updated ${name}.`, { undo: () => void undo() });
  }
  await restock();
  return stored;
}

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
    packs: [{ ...pack, entries: withCreatures(pack) }],
  };
}

export function SharedPack({ pack: linked }: { pack: HomebrewPack }): ReactElement {
  const [, navigate] = useLocation();
  const here = useShelf().packs.find(({ id }) => id === linked.id);
  const pack = here ? (PACK_IMPORT.completed!(linked, here) as HomebrewPack) : linked;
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
      <PackContents pack={{ ...pack, entries: withCreatures(pack) }} />
    </Invitation>
  );
}
