import { collection, type Entry, readable } from '#documents/collection.ts';
import { BOOK } from '#gm/campaigns/desk-campaign.ts';
import { gameName, type Home, type Kept, npcName, readGame, readHome, readNpc } from './records.ts';

export const homes = collection({ kind: 'home', read: readHome, nameOf: ({ name }) => `Notes and purse of ${name}` });
export const npcs = collection({ kind: 'npc', read: readNpc, nameOf: npcName });
export const games = collection({ kind: 'game', read: readGame, nameOf: gameName });

/** While its campaign is not here, a thing lies on the book's desk. */
export function keptOn<Data extends { desk: string }>(
  { deskId, campaigns }: { deskId: string; campaigns: { id: string }[] },
  entries: Entry<Data>[],
): Kept<Data>[] {
  return readable(entries).filter(({ data }) => (campaigns.find(({ id }) => id === data.desk)?.id ?? BOOK) === deskId);
}

/** Changes a desk's own, which is made when it is first needed. */
export function changeHome(
  campaign: { id: string; name: string } | undefined,
  recipe: (draft: Home) => unknown,
): boolean {
  const { id, name } = campaign ?? { id: BOOK, name: 'The book alone' };
  return homes.change(id, (draft) => recipe(Object.assign(draft, { name })), { version: 1, desk: id, name });
}
