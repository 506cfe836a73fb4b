import { produce } from 'immer';
import { use } from 'react';
import { create } from 'zustand';
import { isSame } from '../character/same.ts';
import type { Character } from '../character/schema.ts';
import { checkReview, type Review, REVIEW_FORMAT, REVIEW_VERSION } from '../exchange/check-review.ts';
import { completedFrom } from '../exchange/partial-copy.ts';
import { onDocumentsChange } from '../storage/changes.ts';
import type { StoredDocument } from '../storage/database.ts';
import { changeDocument, deleteDocument, listDocuments, restoreDocument } from '../storage/documents.ts';
import { newId } from '../storage/new-id.ts';
import { awaited } from './awaited.ts';

// The characters that players have sent to a GM. They never enter the roster.

export type Filed = { id: string; name: string; writer: string } & (
  | { review: Review }
  /** Damaged or from a newer release. It is never changed, and backups keep it. */
  | { unreadable: string; raw: unknown }
);
export type Undo = () => Promise<unknown>;

const useFiled = create<Filed[]>(() => []);

function filedFrom({ id, writer, summary, data }: StoredDocument): Filed {
  // The same object for as long as it is unchanged, since sheets are memoised on it.
  const known = useFiled.getState().find((one) => one.id === id && one.writer === writer);
  return known ?? { id, writer, name: String(summary?.name ?? ''), raw: data, ...checkReview(data) };
}

async function reload(): Promise<void> {
  // With storage denied there are none, and adding one says why.
  const records = await listDocuments('review').catch(() => []);
  useFiled.setState(
    records.map(filedFrom).sort((a, b) => a.name.localeCompare(b.name)),
    true,
  );
}

let firstRead: Promise<void> | undefined;
let lastRead: Promise<void>;

/** Only a GM's browser reads them: not until the desk is opened. */
export function reviewsReady(): Promise<void> {
  if (firstRead) return firstRead;
  onDocumentsChange(() => void (lastRead = lastRead.then(reload)), ['review']);
  return (firstRead = lastRead = awaited(reload()));
}

export function useReviews(): Filed[] {
  use(reviewsReady());
  return useFiled();
}

function checked(data: unknown): Review {
  const reading = checkReview(data);
  if ('unreadable' in reading) throw new Error(reading.unreadable);
  return reading.review;
}

/** It rejects, with nothing changed, if storage fails or the review is gone and there is no `fresh` one. */
export async function changeReview(id: string, recipe: (draft: Review) => unknown, fresh?: Review): Promise<void> {
  await changeDocument(['review', id], (stored = fresh) => {
    const data = checked(produce(checked(stored), (draft) => void recipe(draft)));
    return { data, summary: { name: data.latest.character.name ?? '' } };
  });
  await lastRead;
}

export async function removeReview(id: string): Promise<Undo> {
  const removed = await deleteDocument(['review', id]);
  return async () => removed && restoreDocument(removed);
}

function supersede(draft: Review, { at, character }: Review['latest']): void {
  if (!draft.approved) draft.previous = draft.latest;
  draft.latest = { at, character: completedFrom(draft.latest.character, character) };
}

/** Takes a character in, as the latest version of the one with its id if that is here. */
export async function receive(character: Character): Promise<{ result: 'added' | 'same' | 'updated'; undo?: Undo }> {
  await lastRead;
  const here = useFiled.getState().filter((one) => 'review' in one);
  if (here.some(({ review: { latest } }) => isSame(latest.character, completedFrom(latest.character, character)))) {
    return { result: 'same' };
  }
  const latest = { at: Date.now(), character };
  const found = here.find(({ review }) =>
    [review.latest, review.approved].some((version) => character.id && version?.character.id === character.id),
  );
  if (!found) {
    await changeReview(newId(), () => undefined, { format: REVIEW_FORMAT, version: REVIEW_VERSION, latest });
    return { result: 'added' };
  }
  await changeReview(found.id, (draft) => supersede(draft, latest));
  const before = { latest: found.review.latest, previous: found.review.previous };
  return { result: 'updated', undo: () => changeReview(found.id, (draft) => Object.assign(draft, before)) };
}

type Opened = { id: string; review: Review };

/** Makes one review's character the latest version of another's, with the later approval and the comments of both. */
export async function mergeReviews(newer: Opened, older: Opened): Promise<Undo> {
  await changeReview(older.id, (draft) => {
    draft.approved = newer.review.approved ?? draft.approved;
    supersede(draft, newer.review.latest);
    draft.comment = [draft.comment, newer.review.comment].filter(Boolean).join('\n\n');
    draft.allowed = [...(draft.allowed ?? []), ...(newer.review.allowed ?? [])];
  });
  const putBack = await removeReview(newer.id);
  const { latest, approved, previous, comment, allowed } = older.review;
  return async () => {
    await putBack();
    await changeReview(older.id, (draft) => Object.assign(draft, { latest, approved, previous, comment, allowed }));
  };
}
