import { collection, type Entry, readable } from '#documents/collection.ts';
import { shelf } from '#documents/shelf.ts';
import { BOOK } from '#gm/campaigns/desk-campaign.ts';
import { type AwardRecord, readAwardRecord } from './record.ts';

export const awards = collection<AwardRecord>({
  kind: 'award',
  read: readAwardRecord,
  nameOf: ({ award }) => award.name,
});

export interface FiledAward {
  id: string;
  record: AwardRecord;
}

const lists = new WeakMap<Entry<AwardRecord>[], AwardRecord[]>();

/** Of every desk. It is the same list until an award changes. */
export function everyAward(entries = awards.all()): AwardRecord[] {
  const list = lists.get(entries) ?? readable(entries).map(({ data }) => data);
  lists.set(entries, list);
  return list;
}

/** The latest first. While its campaign is not here, an award lies on the book's desk. */
export function awardsOn(deskId: string, entries = awards.all()): FiledAward[] {
  const deskOf = ({ desk }: AwardRecord): string => (shelf().campaigns.some(({ id }) => id === desk) ? desk : BOOK);
  return readable(entries)
    .flatMap(({ id, data }) => (deskOf(data) === deskId ? { id, record: data } : []))
    .toSorted((a, b) => b.record.at - a.record.at);
}

/** The award that has given out an encounter's loot, unless it was withdrawn. */
export function awardFrom(encounterId: string | undefined, entries = awards.all()): FiledAward | undefined {
  const found = readable(entries).find(({ data }) => data.from === encounterId && data.withdrawnAt === undefined);
  return encounterId === undefined ? undefined : found && { id: found.id, record: found.data };
}

/** What the desk's awards have left over for the party's purse. A withdrawn award takes its own with it. */
export function purseShares(
  deskId: string,
  entries = awards.all(),
): { id: string; at: number; credits: number; what: string }[] {
  return awardsOn(deskId, entries).flatMap(({ id, record: { at, award, purse, withdrawnAt } }) =>
    purse && withdrawnAt === undefined ? { id, at, credits: purse, what: award.name } : [],
  );
}
