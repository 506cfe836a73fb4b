import { z } from 'zod';
import { isKnownVersion, joinPasts, NO_PAST, pastSchema, remember } from './campaign-past.ts';
import { readWith } from './exchange/read-with.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { collection, type Entry, readable } from './collection.ts';
import { readLocal } from './storage/local.ts';

// What only a campaign's GM has, under the campaign's id. It is no part of the campaign, since that travels to the
// players. A campaign without one was joined, and is read-only.

const gmRecord = z.looseObject({
  version: z.literal(1),
  isGm: z.boolean(),
  /** The campaign's revision when "I am its GM" was pressed. */
  claimedAt: z.number().optional(),
  past: pastSchema,
});
type GmRecord = z.infer<typeof gmRecord>;

export const gmRecords = collection({ kind: 'gm', read: readWith(gmRecord), nameOf: () => 'Who is a campaign’s GM' });

export function setGm(id: string, isGm: boolean, claimedAt?: number): void {
  const recipe = (draft: GmRecord): unknown => Object.assign(draft, { isGm }, claimedAt !== undefined && { claimedAt });
  gmRecords.change(id, recipe, { version: 1, isGm: false, past: NO_PAST });
}

/** Adds a backup's record to the one here, since both pasts are true. Returns false if either cannot be read. */
export function joinGmRecord(id: string, data: unknown, isLater: boolean): boolean {
  const arriving = gmRecord.safeParse(data).data;
  if (!arriving || !gmRecords.dataOf(id)) return false;
  gmRecords.change(id, (draft) => {
    joinPasts(draft.past, arriving.past);
    if (isLater) Object.assign(draft, arriving, { past: draft.past });
  });
  return true;
}

/** Whether a campaign that was claimed here has been changed elsewhere since. Edits here raise its revision too. */
export function isUpdateFromRealGm(arriving: Campaign, here: Campaign): boolean {
  const { isGm, claimedAt = Infinity, past = NO_PAST } = gmRecords.dataOf(arriving.id) ?? {};
  return !!isGm && arriving.revision > claimedAt && !isKnownVersion(arriving, here, past);
}

/** The first release kept only a list of ids, outside backups. */
function takeOverList(): void {
  const list = z.object({ state: z.object({ ids: z.array(z.string()) }) });
  const { ids = [] } = list.safeParse(readLocal('beyond-science:own-campaigns')).data?.state ?? {};
  for (const id of ids) if (!gmRecords.all().some((record) => record.id === id)) setGm(id, true);
}

export const ownCampaignsReady = gmRecords.ready().then(takeOverList);

export function ownAmong(entries: Entry<GmRecord>[]): string[] {
  return readable(entries).flatMap(({ id, data }) => (data.isGm ? id : []));
}

/** The ids of the campaigns that are run from this browser. */
export function ownCampaigns(): string[] {
  return ownAmong(gmRecords.all());
}

export function keepPast(before: Campaign, after: Campaign): void {
  if (ownCampaigns().includes(after.id)) gmRecords.change(after.id, (draft) => remember(draft.past, before, after));
}
