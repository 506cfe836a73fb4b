import { freeze, produce } from 'immer';
import { createStore } from 'zustand/vanilla';
import { onDocumentsChange } from './storage/changes.ts';
import type { DocumentKind, StoredDocument } from './storage/database.ts';
import { type FoundDocument, listDocuments, loadDocument } from './storage/documents.ts';
import { isNoted, noteDraft } from './storage/journal.ts';
import { newId } from './storage/new-id.ts';
import { askToPersist } from './storage/persistence.ts';
import { awaited } from './awaited.ts';
import { tellPlayer } from './messages.ts';

export type Readable<Data> = { id: string; data: Data; updatedAt: number };
/** Damaged, or from a newer release. It is never written over, and backups keep it. */
export type Unreadable = { id: string; unreadable: string; raw: unknown };
export type Entry<Data> = (Readable<Data> | Unreadable) & { name: string };

/** It is run again if another tab changed the document meanwhile, so it must roll no dice and do nothing else. */
type Recipe<Data> = (draft: Data) => unknown;

export interface Collection<Data> {
  /** Nothing is read from storage until this is called. */
  ready: () => Promise<void>;
  /** Reads storage again. Any change sets that off; await this to be sure of seeing one made outside the collection. */
  refresh: () => Promise<void>;
  /** By name. An entry is the same object for as long as it is unchanged. */
  all: () => Entry<Data>[];
  subscribe: (listener: () => void) => () => void;
  /**
   * Changes a document, or makes it from `fresh`. That shows at once, and is stored as soon as it can be. If it is gone,
   * or the result could not be read back, this tells the player why and returns false.
   */
  change: (id: string, recipe: Recipe<Data>, fresh?: Data) => boolean;
  /** Returns its id, unless it was refused. */
  add: (data: Data, id?: string) => string | undefined;
}

interface Kind<Data> {
  kind: DocumentKind;
  /** Checks and migrates what was stored, and checks each change. */
  read: (data: unknown) => { data: Data } | { unreadable: string };
  nameOf: (data: Data) => string;
}

interface Held<Data> {
  entry: Entry<Data>;
  /** What `changes` were made to. */
  record?: StoredDocument;
  /** Those that storage does not have yet. */
  changes: { id: string; recipe: Recipe<Data> }[];
  /** Earlier ones that are in `record`, while that is only in the journal and may yet lose to another tab's. */
  carried?: Held<Data>['changes'];
  writer: string;
}

/** Enough for a tab that was slow to look to find its own among other tabs'. */
const MOST_APPLIED = 50;

function refuse(why: string): undefined {
  tellPlayer(`That change was not made. ${why}`);
}

/** All the documents of one kind: loaded, checked, kept in step with other tabs, and saved. */
export function collection<Data extends object>({ kind, read, nameOf }: Kind<Data>): Collection<Data> {
  const held = new Map<string, Held<Data>>();
  const shown = createStore<Entry<Data>[]>(() => []);
  let queue: Promise<void> = Promise.resolve();
  let firstRead: Promise<void> | undefined;

  function publish(): void {
    const entries = [...held.values()].map(({ entry }) => entry).sort((a, b) => a.name.localeCompare(b.name, 'en-GB'));
    const before = shown.getState();
    if (entries.length !== before.length || entries.some((entry, index) => entry !== before[index])) {
      shown.setState(entries, true);
    }
  }

  function entryOf({ id, data: raw, summary, updatedAt }: StoredDocument): Entry<Data> {
    const reading = read(raw);
    if ('unreadable' in reading) return { id, name: String(summary?.name ?? ''), unreadable: reading.unreadable, raw };
    return { id, name: nameOf(reading.data), data: freeze(reading.data, true), updatedAt };
  }

  function changed(entry: Entry<Data> | undefined, recipe: Recipe<Data>): Entry<Data> | undefined {
    if (!entry) return refuse('What it was for has been deleted.');
    if ('unreadable' in entry) return refuse(entry.unreadable);
    const data = produce(entry.data, (draft: Data) => void recipe(draft));
    const reading = read(data);
    if ('unreadable' in reading) return refuse(reading.unreadable);
    return data === entry.data ? entry : { id: entry.id, name: nameOf(data), data, updatedAt: Date.now() };
  }

  function hold(next: Held<Data>): void {
    const { entry, record, changes, writer } = next;
    held.set(entry.id, next);
    if (changes.length === 0 || 'unreadable' in entry) return;
    const { id, name, data, updatedAt } = entry;
    const base = record?.revision ?? 0;
    const applied = [...(record?.applied ?? []), changes.at(-1)!.id].slice(-MOST_APPLIED);
    const revision = base + changes.length;
    noteDraft({ kind, id, data, summary: { name }, updatedAt, writer, base, revision, portraitRevision: 0, applied });
    // Reading a document stores its notes first.
    void follow(id);
  }

  /** Puts this tab's unsaved changes on top of what storage has now. */
  function take(id: string, record: FoundDocument | undefined): void {
    const now = held.get(id);
    if (now && !record && !isNoted(now.writer)) held.delete(id);
    if (!record) return;
    if (!now) return hold({ entry: entryOf(record), record, changes: [], writer: newId() });
    const isOwn = record.writer === now.writer;
    const isKnown = record.writer === now.record?.writer && record.revision === now.record.revision;
    if (isKnown && !record.isUnsaved) now.carried = [];
    if (isKnown || (isOwn && record.isUnsaved)) return;

    const unsaved = [...(now.carried ?? []), ...now.changes];
    const included = unsaved.findLastIndex((change) => record.applied?.includes(change.id)) + 1;
    const [carried, changes] = [record.isUnsaved ? unsaved.slice(0, included) : [], unsaved.slice(included)];
    if (isOwn && included > 0) return hold({ ...now, record, changes, carried });
    const entry = changes.reduce((last, { recipe }) => changed(last, recipe) ?? last, entryOf(record));
    hold({ entry, record, changes: 'data' in entry ? changes : [], carried, writer: newId() });
  }

  /** One read at a time, so that an earlier one never lands on a later. */
  function follow(id?: string): Promise<void> {
    async function readAgain(): Promise<void> {
      if (id !== undefined) return take(id, (await loadDocument([kind, id]))?.record);
      const records = new Map((await listDocuments(kind)).map((record) => [record.id, record]));
      for (const one of new Set([...held.keys(), ...records.keys()])) take(one, records.get(one));
    }
    // With storage denied, work goes on in memory.
    return (queue = queue.then(readAgain).then(publish, () => undefined));
  }

  function ready(): Promise<void> {
    if (!firstRead) onDocumentsChange((_from, id) => void follow(id), [kind]);
    return (firstRead ??= awaited(follow()));
  }

  function change(id: string, recipe: Recipe<Data>, fresh?: Data): boolean {
    const now = held.get(id);
    const entry = changed(
      now?.entry ?? (fresh && { id, name: nameOf(fresh), data: fresh, updatedAt: Date.now() }),
      recipe,
    );
    if (!entry || entry === now?.entry) return entry !== undefined;
    hold({ writer: newId(), ...now, entry, changes: [...(now?.changes ?? []), { id: newId(), recipe }] });
    publish();
    return true;
  }

  return {
    ready,
    refresh: () => follow(),
    all: shown.getState,
    subscribe: shown.subscribe,
    change,
    add(data, id = newId()) {
      askToPersist();
      return change(id, () => undefined, data) ? id : undefined;
    },
  };
}

/** Those that could be read. */
export function readable<Data>(entries: Entry<Data>[]): (Readable<Data> & { name: string })[] {
  return entries.filter((entry) => 'data' in entry);
}
