import { asOneChange } from '#documents/storage/changes.ts';
import type { DocumentKey } from '#documents/storage/database.ts';
import { deleteDocument, restoreDocument, type WholeDocument } from '#documents/storage/documents.ts';
import { toast } from '#ui/toast.tsx';

/** If something has taken the place of the first, they come back as an import does, so that neither is lost unasked. */
async function putBack([first, ...others]: WholeDocument[]): Promise<boolean> {
  if (first && !(await restoreDocument(first))) {
    const { bringBack } = await import('./import/import-files.ts');
    return bringBack([first, ...others]);
  }
  return others.length === 0 || putBack(others);
}

function offerBack(message: string, deleted: WholeDocument[], afterwards?: () => unknown): void {
  // The only copy is in `deleted`, so it stays on offer until it is back.
  const offerAgain = (): void => offerBack(message, deleted, afterwards);
  const undo = (): void => void putBack(deleted).then((isBack) => (isBack ? afterwards?.() : offerAgain()), offerAgain);
  toast(message, { undo });
}

/** Deletes documents, says `message` and offers Undo. Name first the one that the others belong to. Returns whether it did. */
export async function removeDocuments(
  keys: DocumentKey[],
  message: string,
  afterUndo?: () => unknown,
): Promise<boolean> {
  const deleted: WholeDocument[] = [];
  try {
    await asOneChange(async () => {
      for (const key of keys) {
        const whole = await deleteDocument(key);
        if (whole) deleted.push(whole);
      }
    });
  } catch {
    if (deleted.length === 0) toast('That could not be deleted: this browser’s storage is blocked.');
  }
  if (deleted.length > 0) offerBack(message, deleted, afterUndo);
  return deleted.length > 0;
}
