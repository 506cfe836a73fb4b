import { isSame } from '#core/character/same.ts';
import type { DocumentOf, SharedKind } from '#documents/exchange/check-document.ts';
import { type Campaign, CAMPAIGN_FORMAT } from '#core/rules/schema/campaign.ts';
import { storeUnlessHere } from '#documents/arrivals.ts';
import { isUpdateFromRealGm, ownCampaigns } from '#documents/own-campaigns.ts';
import { restock } from '#documents/shelf.ts';
import { toast } from '#ui/toast.tsx';
import { CAMPAIGN_IMPORT } from '#gm/campaigns/importing.ts';
import { PACK_IMPORT } from '#gm/homebrew/importing.ts';

export type Shared = DocumentOf<SharedKind>;

export interface Standing {
  /** What most would want to do with the link's version. Left out if there is no telling. */
  advice?: 'take' | 'keep';
  /** Whether the one here may hold work that taking the link's would replace. */
  isContested: boolean;
  says?: string;
}

/** How a link's campaign or pack stands to the one here with its id. */
export function standingOf(arriving: Shared, here: Shared | undefined): Standing {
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
    : { isContested: true, says: 'Yours and this link’s were changed apart, so neither is the newer.' };
}

/** Puts what a link brought on the shelf, in place of the one with its id or beside it. Returns the id that it has there. */
export async function take(data: Shared, where: 'in-place' | 'beside' = 'in-place'): Promise<string> {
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
