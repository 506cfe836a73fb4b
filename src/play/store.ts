import { playRecord, type PlayRecord } from './play-record.ts';
import { readWith } from '#documents/exchange/read-with.ts';
import { collection, type Unreadable } from '#documents/collection.ts';
import { useDocument } from '#documents/screens/use-documents.ts';
import type { Table } from './apply.ts';
import type { Order } from './command.ts';
import { sending } from './send.ts';

const FRESH: PlayRecord = { version: 1, vitals: {} };

/** Each is under its character's id. */
const plays = collection({ kind: 'play', read: readWith(playRecord), nameOf: () => 'Play state' });

export function usePlay(characterId: string): { data: PlayRecord } | Unreadable {
  return useDocument(plays, characterId) ?? { data: FRESH };
}

export function sendToPlay(characterId: string, table: Table<PlayRecord>, order: Order): void {
  plays.change(characterId, sending(table, order), FRESH);
}
