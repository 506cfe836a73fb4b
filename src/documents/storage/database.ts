import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

/** A new kind joins this list; the stores stay as they are. */
export type DocumentKind =
  | 'character'
  | 'home'
  | 'npc'
  | 'game'
  | 'campaign'
  | 'pack'
  | 'gm'
  | 'review'
  | 'award'
  | 'play'
  | 'encounter'
  | 'wounds'
  | 'computer';
export type DocumentKey = [kind: DocumentKind, id: string];

export interface StoredDocument {
  kind: DocumentKind;
  id: string;
  /** Rises with every edit. */
  revision: number;
  /** The run of edits that this revision belongs to. */
  writer: string;
  updatedAt: number;
  /** What a list needs to paint it. */
  summary: { name: string };
  /** Unchecked: it may be damaged, or come from a newer release. */
  data: unknown;
  /** A collection's latest changes that it holds, so that none is made twice. */
  applied?: string[];
}

interface Stores extends DBSchema {
  documents: { key: DocumentKey; value: StoredDocument };
  portraits: { key: DocumentKey; value: string };
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function forget(): void {
  connection = undefined;
}

export async function database(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>('beyond-science', 1, {
    upgrade(db) {
      db.createObjectStore('documents', { keyPath: ['kind', 'id'] });
      db.createObjectStore('portraits');
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

const STORES = ['documents', 'portraits'] as const;
export type OpenStores<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Stores, typeof STORES, Name, Mode>;
};

/** How a connection fails that has died without a word, as on iOS, or that is closed under a request as storage is cleared. */
const DEAD = ['InvalidStateError', 'UnknownError', 'AbortError'];

/** All of the task's writes happen, or none. If the connection is dead, the task is tried again on a new one. */
export async function inTransaction<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  task: (stores: OpenStores<Mode>) => Promise<Result>,
): Promise<Result> {
  async function attempt(): Promise<Result> {
    const transaction = (await database()).transaction(STORES, mode);
    const stores = { documents: transaction.objectStore('documents'), portraits: transaction.objectStore('portraits') };
    const work = task(stores);
    // A request that throws does not abort it. One that has failed already has, and then this throws too.
    work.catch(() => transaction.abort()).catch(() => undefined);
    return (await Promise.all([work, transaction.done]))[0];
  }
  return attempt().catch((error: unknown) => {
    if (!(error instanceof DOMException && DEAD.includes(error.name))) throw error;
    forget();
    return attempt();
  });
}
