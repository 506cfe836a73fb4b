import { produce } from 'immer';
import { useEffect } from 'react';
import type { z } from 'zod';
import { create } from 'zustand';
import { onDocumentsChange } from '../storage/changes.ts';
import type { DocumentKind } from '../storage/database.ts';
import { deleteDocument, loadDocument, saveDocument } from '../storage/documents.ts';
import type { Draft } from '../storage/draft.ts';
import { noteDraft } from '../storage/journal.ts';
import { newId } from '../storage/new-id.ts';
import { tellPlayer } from './messages.ts';

interface Held<Data> {
  data: Data;
  /** These three are as in a `Draft`. */
  writer: string;
  base: number;
  revision: number;
  isSaved: boolean;
}

/** Undefined while it loads. One that cannot be read is never written over. */
export type Live<Data> = { data: Data } | { unreadable: string; raw: unknown } | undefined;

export interface LiveDocuments<Data> {
  useLive: (id: string) => Live<Data>;
  /** Shows at once, and outlasts a reload at once. It does nothing until `useLive` has the document. */
  change: (id: string, recipe: (draft: Data) => void) => void;
}

/** Small documents that change with every tap and have no undo history, such as play state. A missing one is `fresh`. */
export function liveDocuments<Data extends object>(
  kind: DocumentKind,
  schema: z.ZodType<Data>,
  fresh: () => Data,
  nameOf: (data: Data) => string,
): LiveDocuments<Data> {
  const useHeld = create<Record<string, Held<Data> | Live<never>>>(() => ({}));
  function held(id: string): Held<Data> | undefined {
    const one = useHeld.getState()[id];
    return one && 'writer' in one ? one : undefined;
  }

  async function follow(id: string, always = false): Promise<void> {
    // With storage denied, play goes on in memory.
    const stored = await loadDocument([kind, id]).catch(() => null);
    const record = stored?.record;
    const [now, revision] = [held(id), record?.revision ?? 0];
    // An earlier revision, or none, means that it was deleted or restored.
    if (now && !always && (stored === null || !now.isSaved || now.revision === revision)) return;
    const data = record ? record.data : fresh();
    const unreadable = 'What this browser saved of it is damaged, or from a newer version of the app.';
    useHeld.setState({
      [id]: schema.safeParse(data).success
        ? { data: data as Data, writer: newId(), base: revision, revision, isSaved: true }
        : { unreadable, raw: data },
    });
  }

  async function save(draft: Draft): Promise<void> {
    if ((await saveDocument(draft)) === 'copied') {
      await deleteDocument([kind, draft.writer]);
      await follow(draft.id, true);
      return tellPlayer('Another tab changed this at the same moment, so your last change was not made.');
    }
    const now = held(draft.id);
    if (now?.revision === draft.revision) useHeld.setState({ [draft.id]: { ...now, isSaved: true } });
  }

  return {
    useLive(id) {
      useEffect(() => {
        void follow(id);
        return onDocumentsChange(() => void follow(id), [kind]);
      }, [id]);
      return useHeld((all) => all[id]);
    },
    change(id, recipe) {
      const before = held(id);
      const data =
        before &&
        produce(before.data, (draft: Data) => {
          recipe(draft);
        });
      if (!before || !data || data === before.data) return;
      if (!schema.safeParse(data).success)
        return tellPlayer('That change was not made: it is more than can be stored.');
      const [{ writer, base }, revision] = [before, before.revision + 1];
      useHeld.setState({ [id]: { data, writer, base, revision, isSaved: false } });
      const summary = { name: nameOf(data) };
      const draft = { kind, id, data, summary, writer, base, revision, portraitRevision: 0, updatedAt: Date.now() };
      noteDraft(draft);
      save(draft).catch(() => tellPlayer('Not saved: this browser’s storage is full or blocked.'));
    },
  };
}
