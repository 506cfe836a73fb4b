import { bringInAll } from '../../components/import/bring-in.ts';
import type { DocumentOf, SharedKind } from '../../exchange/check-document.ts';
import { meet } from '../../store/arrivals.ts';
import { ownCampaigns } from '../../store/own-campaigns.ts';
import { toast } from '../../ui/toast.tsx';

/**
 * Puts what a link brought on the shelf, where `here` is the one with its id, and returns the id that it has there.
 * A later revision of a campaign that was joined replaces it unasked; an earlier one of anything never does.
 */
export async function receive(
  kind: SharedKind,
  data: DocumentOf<SharedKind>,
  here: DocumentOf<SharedKind> | undefined,
): Promise<string | undefined> {
  const { id, name, revision } = data;
  if (here && here.revision > revision) return id;
  const arrival = { document: { kind, id, data, updatedAt: Date.now(), summary: { name } } };
  const isJoined = kind === 'campaign' && !ownCampaigns().includes(id);
  const meeting = await meet(arrival);
  if ('added' in meeting) toast(`${kind === 'campaign' ? 'Joined' : 'Installed'} ${name}.`);
  if (!('replace' in meeting)) return id;
  if (isJoined && here && revision > here.revision) {
    const undo = await meeting.replace();
    toast(`Updated ${name}.`, { action: { label: 'Undo', onClick: () => void undo() } });
    return id;
  }
  const [stored] = await bringInAll([arrival]);
  return stored;
}
