import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** A new kind joins this list; the stores stay as they are. */
export type DocumentKind = 'character' | 'campaign' | 'pack' | 'review' | 'play' | 'encounter' | 'computer';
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
}

interface Stores extends DBSchema {
  documents: { key: DocumentKey; value: StoredDocument };
  portraits: { key: DocumentKey; value: string };
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function forget(): void {
  connection = undefined;
}

/** A connection that fails or closes is opened afresh the next time, so saving can recover. */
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
