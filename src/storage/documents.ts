import { announceChange } from './changes.ts';
import { database, type DocumentKey, type DocumentKind, type StoredDocument } from './database.ts';
import { asCopy, verdictOn, type Draft } from './draft.ts';
import { dropNote, notedDrafts } from './journal.ts';
import { newId } from './new-id.ts';

export interface WholeDocument {
  record: StoredDocument;
  portrait: string | undefined;
}

/** Checks the revision and writes in one transaction, so that no other tab can come between the two. */
async function writeUnlessConflict(draft: Draft): Promise<boolean> {
  const { base: _base, portraitRevision, portrait, ...record } = draft;
  const key: DocumentKey = [draft.kind, draft.id];
  const transaction = (await database()).transaction(['documents', 'portraits'], 'readwrite');
  const documents = transaction.objectStore('documents');
  const portraits = transaction.objectStore('portraits');

  async function write(): Promise<ReturnType<typeof verdictOn>> {
    const stored = await documents.get(key);
    const verdict = verdictOn(draft, stored);
    if (verdict !== 'write') return verdict;
    if (portrait !== undefined && (!stored || stored.revision < portraitRevision)) {
      await (portrait === null ? portraits.delete(key) : portraits.put(portrait, key));
    }
    await documents.put(record);
    return verdict;
  }

  const [verdict] = await Promise.all([write(), transaction.done]);
  if (verdict === 'write') announceChange(draft.kind);
  return verdict !== 'conflict';
}

/** Never overwrites what the draft's writer has not seen: then both are kept, the draft as a copy. */
export async function saveDocument(draft: Draft): Promise<'saved' | 'copied'> {
  let next = draft;
  while (!(await writeUnlessConflict(next))) {
    const portrait = draft.portrait === undefined ? await loadPortrait([draft.kind, draft.id]) : draft.portrait;
    // Should the copy have been edited elsewhere too, it is kept as well.
    next = asCopy({ ...draft, portrait, writer: next === draft ? draft.writer : `${next.writer}-2` });
  }
  dropNote(draft);
  return next === draft ? 'saved' : 'copied';
}

/**
 * Changes a small document in one transaction, starting from what is stored now, so that two tabs' changes add up.
 * `change` may throw to leave it as it is.
 */
export async function changeDocument(
  [kind, id]: DocumentKey,
  change: (stored: unknown) => Pick<StoredDocument, 'data' | 'summary'>,
): Promise<void> {
  const { store, done } = (await database()).transaction('documents', 'readwrite');
  const stored = await store.get([kind, id]);
  const revision = (stored?.revision ?? 0) + 1;
  const record = { kind, id, revision, writer: newId(), updatedAt: Date.now(), ...change(stored?.data) };
  await Promise.all([store.put(record), done]);
  announceChange(kind);
}

/** Stores the edits that a closed tab left behind. Any that still cannot be stored wait for the next time. */
async function replayJournal(): Promise<void> {
  await Promise.allSettled(notedDrafts().map(saveDocument));
}

export async function listDocuments(kind: DocumentKind): Promise<StoredDocument[]> {
  await replayJournal();
  // An array sorts after every other key, so this range holds all the ids of one kind.
  return (await database()).getAll('documents', IDBKeyRange.bound([kind], [kind, []]));
}

/** Every document of every kind, as they all stood at one moment. */
export async function loadEverything(): Promise<WholeDocument[]> {
  await replayJournal();
  const transaction = (await database()).transaction(['documents', 'portraits']);
  const records = await transaction.objectStore('documents').getAll();
  const portraits = transaction.objectStore('portraits');
  return Promise.all(
    records.map(async (record) => ({ record, portrait: await portraits.get([record.kind, record.id]) })),
  );
}

/** Not an edit: the revision and the date stay, so no tab's work conflicts with it. */
export async function refreshSummary(key: DocumentKey, revision: number, summary: { name: string }): Promise<void> {
  const { store, done } = (await database()).transaction('documents', 'readwrite');
  const write = store
    .get(key)
    .then((record) => (record?.revision === revision ? store.put({ ...record, summary }) : undefined));
  await Promise.all([write, done]);
}

export async function loadDocument(key: DocumentKey): Promise<WholeDocument | undefined> {
  await replayJournal();
  const transaction = (await database()).transaction(['documents', 'portraits']);
  const [record, portrait] = await Promise.all([
    transaction.objectStore('documents').get(key),
    transaction.objectStore('portraits').get(key),
    transaction.done,
  ]);
  return record && { record, portrait };
}

export async function loadPortrait(key: DocumentKey): Promise<string | undefined> {
  return (await database()).get('portraits', key);
}

/** Returns what was deleted, for `restoreDocument`. */
export async function deleteDocument(key: DocumentKey): Promise<WholeDocument | undefined> {
  const transaction = (await database()).transaction(['documents', 'portraits'], 'readwrite');
  const documents = transaction.objectStore('documents');
  const portraits = transaction.objectStore('portraits');
  const [record, portrait] = await Promise.all([
    documents.get(key),
    portraits.get(key),
    documents.delete(key),
    portraits.delete(key),
    transaction.done,
  ]);
  for (const draft of notedDrafts()) if (draft.kind === key[0] && draft.id === key[1]) dropNote(draft);
  announceChange(key[0]);
  return record && { record, portrait };
}

/** Puts a deleted document back exactly as it was, unless another tab has already brought it back with an edit. */
export async function restoreDocument({ record, portrait }: WholeDocument): Promise<void> {
  await writeUnlessConflict({ ...record, data: record.data as object, base: -1, portraitRevision: 0, portrait });
}
