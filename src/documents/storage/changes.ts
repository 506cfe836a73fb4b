import type { DocumentKey, DocumentKind } from './database.ts';

/** `id` is left out when any document may have changed. */
type Listener = (from: 'this-tab' | 'elsewhere', id?: string) => void;

/** For a change to several documents, or to who knows what. */
const ANY = 'changed';
type Notice = DocumentKey | typeof ANY;

/** With the kinds that each cares about; all, if none are named. */
const listeners = new Map<Listener, DocumentKind[] | undefined>();
const otherTabs = new BroadcastChannel('beyond-science-documents');

function tell(from: Parameters<Listener>[0], notice: Notice): void {
  const [kind, id] = Array.isArray(notice) ? notice : [];
  for (const [listener, kinds] of listeners) if (!kind || !kinds || kinds.includes(kind)) listener(from, id);
}

otherTabs.addEventListener('message', ({ data }: MessageEvent<Notice>) => tell('elsewhere', data));
// A tab that was asleep may have missed a message, and one that closed mid-save sent none.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) tell('elsewhere', ANY);
});

let holds = 0;

export function announceChange(notice: Notice = ANY): void {
  if (holds > 0) return;
  otherTabs.postMessage(notice);
  tell('this-tab', notice);
}

/** Announces all of a task's changes as one, or every list would be read again for each. */
export async function asOneChange<Result>(task: () => Promise<Result>): Promise<Result> {
  holds += 1;
  try {
    return await task();
  } finally {
    holds -= 1;
    announceChange();
  }
}

/** Calls back whenever any tab may have changed a document of these kinds. Returns the way to stop. */
export function onDocumentsChange(listener: Listener, kinds?: DocumentKind[]): () => void {
  listeners.set(listener, kinds);
  return () => listeners.delete(listener);
}
