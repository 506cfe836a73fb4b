import { playRecord } from '../character/play-record.ts';
import { isSame } from '../character/same.ts';
import type { Character } from '../character/schema.ts';
import type { BackedUp } from '../exchange/backup-format.ts';
import type { Arrival } from '../exchange/backup-reader.ts';
import { isRecord } from '../exchange/field-fault.ts';
import { completedFrom } from '../exchange/partial-copy.ts';
import { counted } from '../rules/format.ts';
import { withPrefix } from '../rules/homebrew.ts';
import type { CharacterSummary } from '../storage/character-summary.ts';
import type { DocumentKey, DocumentKind } from '../storage/database.ts';
import { loadDocument, putDocument } from '../storage/documents.ts';
import { newId } from '../storage/new-id.ts';
import { addCharacter, addCopy, findCharacter, overwriteCharacter, renewCopies } from './library.ts';
import { passOnToCampaigns } from './packs.ts';
import { loadModulesOf } from './rules.ts';
import { summaryOf } from './sheet-of.ts';
import { shelfReady } from './shelf.ts';

// How each thing that is imported meets what is here already.

export interface Version {
  summary: Partial<CharacterSummary>;
  portrait?: string;
  hasNotes?: boolean;
  updatedAt?: number;
}

/** Another version of it is here, and the player must choose. */
export interface Clash {
  id: string;
  here: Version;
  arriving: Version;
  keepBoth: () => Promise<string>;
  /** Returns the way to undo it. */
  replace: () => Promise<() => Promise<unknown>>;
}

type Meeting = { added: string } | { same: string; addCopy?: () => Promise<string> } | Clash;

/** An id is part of every address in the wizard. */
const FITS_A_URL = /^[\w-]{1,64}$/;

function versionOf(character: Character, updatedAt?: number): Version {
  return { summary: summaryOf(character), portrait: character.portrait, hasNotes: Boolean(character.notes), updatedAt };
}

/** Puts `to` in place of `from`. If that has been edited since, both are kept. */
async function swap(id: string, from: Character, to: Character, label: string): Promise<unknown> {
  const found = await findCharacter(id);
  if (!found) return addCharacter(id, to);
  return 'character' in found && isSame(found.character, from) ? overwriteCharacter(id, found, label, to) : addCopy(to);
}

async function meetCharacter(character: Character, updatedAt?: number): Promise<Meeting> {
  await loadModulesOf(character);
  const id = character.id && FITS_A_URL.test(character.id) ? character.id : newId();
  const found = await findCharacter(id).catch(() => undefined);
  // One that is damaged or from a newer release is never replaced.
  if (!found || 'unreadable' in found) return { added: await addCharacter(found ? newId() : id, character, updatedAt) };

  const local = found.character;
  const completed = completedFrom(local, character);
  if (isSame(local, completed)) return { same: id, addCopy: () => addCopy(character) };
  const stored = await loadDocument(['character', id]).catch(() => undefined);
  return {
    id,
    here: versionOf(local, stored?.record.updatedAt),
    arriving: versionOf(character, updatedAt),
    keepBoth: () => (character.name === local.name ? addCopy(character) : addCharacter(newId(), character, updatedAt)),
    async replace() {
      await swap(id, local, completed, 'Replace with an import');
      return () => swap(id, completed, local, 'Take back an import');
    },
  };
}

/** Writes over revision `base`, or else beside whatever has taken its place. */
async function store({ kind, data, ...rest }: BackedUp, base = 0): Promise<string> {
  await putDocument({ ...rest, kind: kind as DocumentKind, data }, base);
  if (kind === 'pack') passOnToCampaigns(data);
  return rest.id;
}

function playSummary({ name = 'Unnamed' }: Character, data: unknown): Version['summary'] {
  const lost = playRecord.safeParse(data).data?.vitals.lifeLost;
  return { name: `${name} in play`, line: lost ? `${counted(lost, 'life point')} lost` : 'Unhurt' };
}

async function meetDocument(document: BackedUp): Promise<Meeting> {
  const { kind, id, data, portrait } = document;
  const found = await loadDocument([kind, id] as DocumentKey);
  if (found && isSame([found.record.data, found.portrait], [data, portrait])) return { same: id };
  if (!found && (kind !== 'character' || FITS_A_URL.test(id))) return { added: await store(document) };

  // A second play state needs a second character.
  const stored = kind === 'play' ? await findCharacter(id) : undefined;
  const owner = stored && 'character' in stored ? stored.character : undefined;
  const summaryFor = (name: string, content: unknown): Version['summary'] =>
    owner ? playSummary(owner, content) : { name };

  async function keepBoth(): Promise<string> {
    const other = owner ? await addCopy(owner) : newId();
    const renamed = isRecord(data) && data.id === id ? { ...data, id: other } : data;
    return store({ ...document, id: other, data: kind === 'pack' ? withPrefix(renamed, id, other) : renamed });
  }
  // A character that comes this way is damaged, and is no replacement for anything.
  if (!found || kind === 'character') return { added: await keepBoth() };
  const { record } = found;
  return {
    id,
    here: { summary: summaryFor(String(record.summary?.name ?? ''), record.data), updatedAt: record.updatedAt },
    arriving: { summary: summaryFor(document.summary.name, data), updatedAt: document.updatedAt },
    keepBoth,
    async replace() {
      // The newer one may lack an entry that a character uses, whose own copy must then be the latest.
      if (kind === 'campaign' || kind === 'pack') await renewCopies();
      await store(document, record.revision);
      return () => store({ ...record, portrait: found.portrait }, record.revision + 1);
    },
  };
}

/** Stores it at once, unless it is here already. */
export async function meet(arrival: Arrival): Promise<Meeting> {
  await shelfReady;
  return 'character' in arrival ? meetCharacter(arrival.character, arrival.updatedAt) : meetDocument(arrival.document);
}
