import { isRecord } from '#documents/exchange/field-fault.ts';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import type { StoredDocument } from '#documents/storage/database.ts';
import { listDocuments } from '#documents/storage/documents.ts';
import { isClearedWhenUnused, isSafari } from '#documents/storage/persistence.ts';
import { keepBackupFileFresh, backupFile } from '#documents/backup-file.ts';
import { backupDates } from '#documents/backup.ts';
import { toast } from '#ui/toast.tsx';
import { openKeepSafe } from './open.tsx';

function warn(message: string): void {
  toast(message, { action: { label: 'Keep it safe', onClick: openKeepSafe }, topic: 'keep safe', isLasting: true });
}

/** A newcomer's first few clicks are not yet. */
function isWorthKeeping({ kind, data }: StoredDocument): boolean {
  if (kind !== 'character' || !isRecord(data)) return true;
  return Boolean((data.race && data.class && data.characteristics) || data.ships || data.robots);
}

/** Once in a visit, as soon as there is work that no backup holds. */
function warnOfClearing(): void {
  const stop = onDocumentsChange(() => void look().catch(() => undefined));
  let isDone = false;
  async function look(): Promise<void> {
    const { backedUpAt = 0 } = backupDates.getState();
    const records = (
      await Promise.all((['character', 'campaign', 'pack', 'review'] as const).map(listDocuments))
    ).flat();
    if (isDone || !records.some((record) => record.updatedAt >= backedUpAt && isWorthKeeping(record))) return;
    isDone = true;
    stop();
    if (await isClearedWhenUnused()) warn('This browser deletes your work if you stay away for 7 days.');
  }
  void look().catch(() => undefined);
}

/** Call once. */
export function watchOverWork(): void {
  if (isSafari()) warnOfClearing();
  if (!('showSaveFilePicker' in globalThis)) return;
  keepBackupFileFresh();
  backupFile.subscribe(({ state }, before) => {
    if (state !== before.state && (state === 'paused' || state === 'failed'))
      warn('Your backup file is not being updated.');
  });
}
