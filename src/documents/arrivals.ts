import { isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import type { BackedUp } from './exchange/backup-format.ts';
import type { Arrival } from './exchange/backup-reader.ts';
import { isRecord } from './exchange/field-fault.ts';
import { keepingOwnParts } from './exchange/partial-copy.ts';
import { withPrefix } from '#core/rules/homebrew.ts';
import type { DocumentKey, DocumentKind } from './storage/database.ts';
import { loadDocument, putDocument } from './storage/documents.ts';
import { newId } from './storage/new-id.ts';
import { addCharacter, addCopy, copyName, findCharacter, overwriteCharacter, renewCopies } from './library.ts';
import { joinGmRecord, ownCampaigns, setGm } from '#gm/campaigns/own-campaigns.ts';
import { passOnToCampaigns } from './packs.ts';
import { loadModulesOf } from './rules.ts';
import { shelf, shelfReady } from './shelf.ts';

// How each thing that is imported meets what is here already.

export interface Version {
  name: string;
  /** Checked only if it is a character. */
  data: unknown;
  updatedAt?: number;
}

/** What was replaced comes back in its place, or beside what has been changed there since. */
export type Undo = () => Promise<'in-place' | 'beside'>;

/** Another version of it is here, and the player must choose. */
export interface Clash {
  kind: string;
  id: string;
  here: Version;
  arriving: Version;
  keepBoth: () => Promise<string>;
  replace: () => Promise<Undo>;
}

type Meeting = { added: string } | { same: string; addCopy?: () => Promise<string> } | Clash;

/** An id is part of every address in the wizard. */
const FITS_A_URL = /^[\w-]{1,64}$/;

/** Puts `to` in place of `from`. If that has been edited since, both are kept. */
async function swap(id: string, from: Character, to: Character, label: string): ReturnType<Undo> {
  const found = await findCharacter(id);
  const isAsItWas = found && 'character' in found && isSame(found.character, from);
  await (isAsItWas ? overwriteCharacter(id, found, label, to) : found ? addCopy(to) : addCharacter(id, to));
  return isAsItWas || !found ? 'in-place' : 'beside';
}

async function meetCharacter(character: Character, updatedAt?: number): Promise<Meeting> {
  await loadModulesOf(character);
  const id = character.id && FITS_A_URL.test(character.id) ? character.id : newId();
  const found = await findCharacter(id).catch(() => undefined);
  // One that is damaged or from a newer release is never replaced.
  if (!found || 'unreadable' in found) return { added: await addCharacter(found ? newId() : id, character, updatedAt) };

  const local = found.character;
  const completed = keepingOwnParts(local, character);
  if (isSame(local, completed)) return { same: id, addCopy: () => addCopy(character) };
  return {
    kind: 'character',
    id,
    here: { name: local.name ?? '', data: local },
    arriving: { name: character.name ?? '', data: completed },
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

/** What a second version needs besides its own id, so as not to be taken for the first. */
function setApart({ kind, id, data }: BackedUp): { name?: string; heldFor?: string } {
  // It stays out of the party until the GM says which is which.
  if (kind === 'review') return { heldFor: id };
  const name = kind === 'campaign' && isRecord(data) && shelf().campaigns.find((one) => one.name === data.name)?.name;
  return name ? { name: copyName(name) } : {};
}

/** Under an id of its own. A second play state needs a second character. */
async function storeBeside(document: BackedUp): Promise<string> {
  const { kind, id, data } = document;
  const owner = await ownerOf(document);
  const other = owner ? await addCopy(owner) : newId();
  const renamed = isRecord(data) && data.id === id ? { ...data, id: other } : data;
  const apart = isRecord(renamed) ? { ...renamed, ...setApart(document) } : renamed;
  await store({ ...document, id: other, data: kind === 'pack' ? withPrefix(apart, id, other) : apart });
  if (kind === 'campaign' && ownCampaigns().includes(id)) setGm(other, true);
  return other;
}

async function ownerOf({ kind, id }: BackedUp): Promise<Character | undefined> {
  const found = kind === 'play' ? await findCharacter(id) : undefined;
  return found && 'character' in found ? found.character : undefined;
}

/** As `swap`, for any other kind. */
async function swapDocument(from: BackedUp, to: BackedUp): ReturnType<Undo> {
  const now = (await loadDocument([to.kind, to.id] as DocumentKey))?.record;
  const isAsItWas = !now || isSame(now.data, from.data);
  // The other may lack an entry that a character uses, whose own copy must then be the latest.
  if (to.kind === 'campaign' || to.kind === 'pack') await renewCopies();
  await (isAsItWas ? store(to, now?.revision) : storeBeside(to));
  return isAsItWas ? 'in-place' : 'beside';
}

/** The first release's reviews name no desk. That one has been filed under a desk here is no difference. */
function filedAs(here: unknown, document: BackedUp): BackedUp {
  const { kind, data } = document;
  if (kind !== 'review' || !isRecord(here) || !isRecord(data)) return document;
  return { ...document, data: { desk: here.desk, ...data } };
}

async function meetDocument(arriving: BackedUp): Promise<Meeting> {
  const found = await loadDocument([arriving.kind, arriving.id] as DocumentKey).catch(() => undefined);
  const document = filedAs(found?.record.data, arriving);
  const { kind, id, data, portrait, updatedAt } = document;
  if (found && isSame([found.record.data, found.portrait], [data, portrait])) return { same: id };
  if (!found && (kind !== 'character' || FITS_A_URL.test(id))) return { added: await store(document) };
  if (found && kind === 'gm' && joinGmRecord(id, data, updatedAt > found.record.updatedAt)) return { added: id };
  // A character that comes this way is damaged, and is no replacement for anything.
  if (!found || kind === 'character') return { added: await storeBeside(document) };

  const local = { ...found.record, portrait: found.portrait };
  const owner = await ownerOf(document);
  const inPlay = owner && `${owner.name || 'Unnamed'} in play`;
  return {
    kind,
    id,
    here: { name: inPlay ?? String(local.summary?.name ?? ''), data: local.data, updatedAt: local.updatedAt },
    arriving: { name: inPlay ?? document.summary.name, data, updatedAt },
    keepBoth: () => storeBeside(document),
    async replace() {
      await swapDocument(local, document);
      return () => swapDocument(document, local);
    },
  };
}

/** Stores it at once, unless it is here already. */
export async function storeUnlessHere(arrival: Arrival): Promise<Meeting> {
  await shelfReady;
  return 'character' in arrival ? meetCharacter(arrival.character, arrival.updatedAt) : meetDocument(arrival.document);
}
