import { produce } from 'immer';
import { use } from 'react';
import { create } from 'zustand';
import { EMPTY_SHELF, type Shelf } from '../character/own-rules.ts';
import { checkDocument, type DocumentOf, type SharedKind } from '../exchange/check-document.ts';
import { onDocumentsChange } from '../storage/changes.ts';
import { changeDocument, listDocuments } from '../storage/documents.ts';
import { awaited } from './awaited.ts';

/** One that is damaged or from a newer release. It is never changed, and backups keep it. */
export interface Unreadable {
  kind: SharedKind;
  id: string;
  why: string;
  raw: unknown;
}
type Stocked = Shelf & { unreadable: Unreadable[] };

const useStock = create<Stocked>(() => ({ ...EMPTY_SHELF, unreadable: [] }));
let stockedFrom = '[[],[]]';
let latestRead = 0;

/** Reads the shelf again. Any change to one of its documents sets this off; await it to be sure of seeing your own. */
export async function restock(): Promise<void> {
  const read = ++latestRead;
  // With storage denied there is nothing on the shelf, and the roster says why.
  const lists = await Promise.all([listDocuments('campaign'), listDocuments('pack')]).catch(() => [[], []]);
  const from = JSON.stringify(lists);
  // A new shelf means new rules and new sheets.
  if (read < latestRead || from === stockedFrom) return;
  stockedFrom = from;
  const unreadable: Unreadable[] = [];
  function readable<Kind extends SharedKind>(kind: Kind, records: (typeof lists)[number]): DocumentOf<Kind>[] {
    return records
      .flatMap(({ id, data }) => {
        const reading = checkDocument(kind, data);
        if ('document' in reading) return [reading.document];
        unreadable.push({ kind, id, why: reading.unreadable, raw: data });
        return [];
      })
      .sort((a, b) => a.name.localeCompare(b.name));
  }
  useStock.setState({ campaigns: readable('campaign', lists[0]), packs: readable('pack', lists[1]), unreadable });
}

/** No character may be checked before this, or it would be under the wrong rules. */
export const shelfReady = awaited(restock());
onDocumentsChange(() => void restock(), ['campaign', 'pack']);

export function shelf(): Stocked {
  return useStock.getState();
}

export function useShelf(): Stocked {
  use(shelfReady);
  return useStock();
}

export const onShelfChange = useStock.subscribe;

/**
 * Changes a campaign or a pack, or makes it from `fresh`, and raises its revision. It rejects, with nothing changed,
 * if storage fails or the result could not be read back.
 */
export async function changeOnShelf<Kind extends SharedKind>(
  kind: Kind,
  fresh: DocumentOf<Kind>,
  recipe: (draft: DocumentOf<Kind>) => void = () => undefined,
): Promise<void> {
  function checked(data: unknown): DocumentOf<Kind> {
    const reading = checkDocument(kind, data);
    if ('unreadable' in reading) throw new Error(reading.unreadable);
    return reading.document;
  }
  await changeDocument([kind, fresh.id], (stored = fresh) => {
    const data = produce(checked(stored), (draft: DocumentOf<Kind>) => {
      recipe(draft);
      draft.revision += 1;
    });
    return { data: checked(data), summary: { name: data.name } };
  });
  await restock();
}
