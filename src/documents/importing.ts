import type { Age } from '#core/advice/versions.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import type { CharacterSummary } from './storage/character-summary.ts';

type Fields = Record<string, unknown>;

export interface Version {
  name: string;
  /** Unchecked. */
  data: unknown;
  updatedAt: number;
}

export interface Side {
  summary: Partial<CharacterSummary>;
  /** A character's, which its emblem follows. */
  id?: string;
  portrait?: string;
  editedAt?: number;
  storedAt?: number;
}

export interface TwoVersions {
  here: Side;
  arriving: Side;
  age?: Age;
  /** What taking the arriving one would change, as sentences. */
  changes: () => string[];
  keepingBoth?: string;
}

export interface Refusal {
  what: string;
  why: string;
}

/** Where a thing went, or why it could not. */
export type Keeping = { news: string } | { why: string };

/** What is particular to importing one kind of document. A kind with none of it is still imported and compared. */
export interface Importing {
  compare?: (here: Version, arriving: Version) => TwoVersions;
  /** The arriving one, with whatever only the one here could have. */
  completed?: (data: Fields, here: Fields) => Fields;
  /** Merges it into the one here without a question. Returns whether it could. */
  join?: (id: string, data: unknown, isLater: boolean) => boolean;
  /** What a second version needs besides its own id, so as not to be taken for the first. */
  setApart?: (data: Fields, id: string, otherId: string) => unknown;
  beforeReplacing?: () => Promise<void>;
  afterStoring?: (data: unknown) => void;
  /** Its parts that are kept, but will not count. */
  leftOut?: (data: unknown) => Refusal[];
  /** For the kind that holds creatures: takes in one that came as a file of its own. */
  keepCreature?: (creature: Creature) => Keeping;
  /** For a kind that is stored under a character's id, and goes wherever that character goes. */
  nameFromOwner?: (name: string) => string;
}

export type Imports = ReadonlyMap<string, Importing>;

/** By kind of document. */
export let fetchImports: () => Promise<Imports>;

/** Only the entry point knows every kind. */
export function fetchImportsWith(fetch: typeof fetchImports): void {
  fetchImports = fetch;
}
