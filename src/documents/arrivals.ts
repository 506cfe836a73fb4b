import { isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import { withPresentCrew } from '#systems/machines/known-crew.ts';
import type { BackedUp } from './exchange/backup-format.ts';
import type { Arrival } from './exchange/backup-reader.ts';
import { isRecord } from './exchange/field-fault.ts';
import { keepingOwnParts } from './exchange/partial-copy.ts';
import type { DocumentKey, DocumentKind } from './storage/database.ts';
import { loadDocument, putDocument } from './storage/documents.ts';
import { newId } from './storage/new-id.ts';
import { addCharacter, addCopy, findCharacter, overwriteCharacter } from './library.ts';
import { loadModulesOf } from './rules.ts';
import { shelfReady } from './shelf.ts';
import type { Importing, TwoVersions } from './importing.ts';
import { compareCharacters, compareStored } from './compare-versions.ts';

// How each thing that is imported meets what is here already.

/** What was replaced comes back in its place, or beside what has been changed there since. */
export type Undo = () => Promise<'in-place' | 'beside'>;

/** Another version of it is here, and the player must choose. */
export interface Clash {
  id: string;
  compare: () => TwoVersions;
  keepBoth: () => Promise<string>;
  replace: () => Promise<Undo>;
}

type Reception = { added: string } | { same: string; addCopy?: () => Promise<string> } | Clash;

/** An id is part of every address in the wizard. */
const FITS_A_URL = /^[\w-]{1,64}$/;

/** Puts `to` in place of `from`. If that has been edited since, both are kept. */
async function swap(id: string, from: Character, to: Character, label: string): ReturnType<Undo> {
  const found = await findCharacter(id);
  const isAsItWas = found && 'character' in found && isSame(found.character, from);
  await (isAsItWas ? overwriteCharacter(id, found, label, to) : found ? addCopy(to) : addCharacter(id, to));
  return isAsItWas || !found ? 'in-place' : 'beside';
}

async function receiveCharacter(character: Character, updatedAt?: number): Promise<Reception> {
  await loadModulesOf(character);
  const id = character.id && FITS_A_URL.test(character.id) ? character.id : newId();
  const found = await findCharacter(id).catch(() => undefined);
  // One that is damaged or from a newer release is never replaced.
  if (!found || 'unreadable' in found) return { added: await addCharacter(found ? newId() : id, character, updatedAt) };

  const local = found.character;
  const completed = keepingOwnParts(local, character);
  // An export has its crew's figures of that day, which makes it no other version.
  if (isSame(withPresentCrew(local), withPresentCrew(completed)))
    return { same: id, addCopy: () => addCopy(character) };
  return {
    id,
    compare: () => compareCharacters(local, completed),
    keepBoth: () => (character.name === local.name ? addCopy(character) : addCharacter(newId(), character, updatedAt)),
    async replace() {
      await swap(id, local, completed, 'Replace with an import');
      return () => swap(id, completed, local, 'Take back an import');
    },
  };
}

/** Writes over revision `base`, or else beside whatever has taken its place. */
async function store(how: Importing, document: BackedUp, base = 0): Promise<string> {
  await putDocument({ ...document, kind: document.kind as DocumentKind }, base);
  how.afterStoring?.(document.data);
  return document.id;
}

async function ownerOf(how: Importing, id: string): Promise<Character | undefined> {
  const found = how.nameFromOwner && (await findCharacter(id));
  return found && 'character' in found ? found.character : undefined;
}

/** Under an id of its own. One that belongs to a character needs a second character. */
async function storeBeside(how: Importing, document: BackedUp): Promise<string> {
  const { id, data } = document;
  const owner = await ownerOf(how, id);
  const other = owner ? await addCopy(owner) : newId();
  const renamed = isRecord(data) && data.id === id ? { ...data, id: other } : data;
  const apart = isRecord(renamed) && how.setApart ? how.setApart(renamed, id, other) : renamed;
  return store(how, { ...document, id: other, data: apart });
}

/** As `swap`, for any other kind. */
async function swapDocument(how: Importing, from: BackedUp, to: BackedUp): ReturnType<Undo> {
  const now = (await loadDocument([to.kind, to.id] as DocumentKey))?.record;
  const isAsItWas = !now || isSame(now.data, from.data);
  await how.beforeReplacing?.();
  await (isAsItWas ? store(how, to, now?.revision) : storeBeside(how, to));
  return isAsItWas ? 'in-place' : 'beside';
}

async function receiveDocument(how: Importing, arriving: BackedUp): Promise<Reception> {
  const { kind, id, portrait, updatedAt, summary } = arriving;
  const found = await loadDocument([kind, id] as DocumentKey).catch(() => undefined);
  if (!found)
    return { added: await (kind !== 'character' || FITS_A_URL.test(id) ? store : storeBeside)(how, arriving) };

  const local = { ...found.record, portrait: found.portrait };
  const data =
    how.completed && isRecord(arriving.data) && isRecord(local.data)
      ? how.completed(arriving.data, local.data)
      : arriving.data;
  const document = { ...arriving, data };
  if (isSame([local.data, local.portrait], [data, portrait])) return { same: id };
  if (how.join?.(id, data, updatedAt > local.updatedAt)) return { added: id };
  // A character that comes this way is damaged, and is no replacement for anything.
  if (kind === 'character') return { added: await storeBeside(how, document) };

  const owner = await ownerOf(how, id);
  const name = owner && how.nameFromOwner?.(owner.name || 'Unnamed');
  const here = { ...local, name: name ?? String(local.summary?.name ?? '') };
  return {
    id,
    compare: () => (how.compare ?? compareStored)(here, { ...document, name: name ?? summary.name }),
    keepBoth: () => storeBeside(how, document),
    async replace() {
      await swapDocument(how, local, document);
      return () => swapDocument(how, document, local);
    },
  };
}

/** Stores it at once, unless it is here already. `how` is for its kind, if it is not a character. */
export async function storeUnlessHere(arrival: Arrival, how: Importing = {}): Promise<Reception> {
  await shelfReady;
  return 'character' in arrival
    ? receiveCharacter(arrival.character, arrival.updatedAt)
    : receiveDocument(how, arrival.document);
}
