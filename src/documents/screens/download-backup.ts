import { backupName, writeBackup } from '#documents/exchange/backup-writer.ts';
import { loadEverything } from '#documents/storage/documents.ts';
import { askToPersist } from '#documents/storage/persistence.ts';
import { noteBackup } from '#documents/backup.ts';
import { download } from '#ui/download.ts';
import { toast } from '#ui/toast.tsx';

/** Needs no rules or schema, so that it still works when a screen has crashed or failed to load. */
export async function downloadBackup(): Promise<void> {
  const now = new Date();
  const { everything: documents, isWhole } = await loadEverything();
  const blocked = 'This browser is not letting the app read its storage';
  if (documents.length === 0) return toast(isWhole ? 'There is nothing to back up yet.' : `${blocked}.`);

  const files = writeBackup(documents, now);
  const name = backupName(now);
  for (const [index, file] of files.entries()) {
    download(file, files.length > 1 ? `${name} (${index + 1} of ${files.length}).json` : `${name}.json`);
  }
  if (!isWhole) return toast(`${blocked}, so the backup holds only what is in this tab.`);
  noteBackup(now.getTime());
  askToPersist();
  toast(`Backed up everything${files.length > 1 ? `, in ${files.length} files` : ''}. Import restores it.`);
}
