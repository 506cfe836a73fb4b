import { openDB } from 'idb';
import { createStore } from 'zustand/vanilla';
import { backupName, writeBackup } from './exchange/backup-writer.ts';
import { onDocumentsChange } from './storage/changes.ts';
import { loadEverything } from './storage/documents.ts';
import { noteBackup } from './backup.ts';

// A backup that keeps itself up to date, where the browser lets a page write to a file.

interface Handle extends FileSystemFileHandle {
  queryPermission: (access: typeof WRITE) => Promise<PermissionState>;
  requestPermission: (access: typeof WRITE) => Promise<PermissionState>;
}
declare global {
  var showSaveFilePicker: ((options: object) => Promise<Handle>) | undefined;
}

export interface BackupFile {
  name?: string;
  /** `paused` until the player allows it again, which a browser may ask on each visit. */
  state: 'off' | 'on' | 'paused' | 'failed';
}

const WRITE = { mode: 'readwrite' } as const;
/** A burst of edits is written once. */
const QUIET_MS = 3000;

export const backupFile = createStore<BackupFile>(() => ({ state: 'off' }));

/** Apart from the documents, since a handle is no use in a backup. Every tab finds it here. */
async function stored(next?: Handle | null): Promise<Handle | null | undefined> {
  const database = await openDB('beyond-science-backup-file', 1, { upgrade: (db) => db.createObjectStore('handle') });
  try {
    if (next !== undefined) await database.put('handle', next, 0);
    return (await database.get('handle', 0)) as Handle | null | undefined;
  } finally {
    database.close();
  }
}

async function writeTo(handle: Handle): Promise<BackupFile['state']> {
  if ((await handle.queryPermission(WRITE)) !== 'granted') return 'paused';
  const now = new Date();
  const { everything, isWhole } = await loadEverything();
  const [file, ...more] = writeBackup(everything, now);
  // The last whole backup is worth more than a part of this one, or than an empty one.
  if (!isWhole || more.length > 0) return 'failed';
  if (everything.length === 0) return 'on';
  await file!.stream().pipeTo(await handle.createWritable());
  noteBackup(now.getTime());
  return 'on';
}

let writing: Promise<void> = Promise.resolve();
let waiting: ReturnType<typeof setTimeout> | undefined;

function update(): Promise<void> {
  clearTimeout(waiting);
  waiting = undefined;
  return (writing = writing.then(async () => {
    const handle = await stored().catch(() => undefined);
    const state = handle ? await writeTo(handle).catch(() => 'failed' as const) : 'off';
    backupFile.setState({ name: handle?.name, state });
  }));
}

/** Call once. */
export function keepBackupFileFresh(): void {
  void update();
  onDocumentsChange((from) => {
    if (from === 'elsewhere') return;
    clearTimeout(waiting);
    waiting = setTimeout(() => void update(), QUIET_MS);
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && waiting) void update();
  });
}

export async function chooseBackupFile(): Promise<void> {
  // With the date, since choosing a file empties it, and an earlier one may be all that is left.
  const suggestedName = `${backupName(new Date())} onwards.json`;
  const types = [{ description: 'Backup', accept: { 'application/json': ['.json'] } }];
  const handle = await showSaveFilePicker?.({ suggestedName, types }).catch(() => undefined);
  if (handle) await stored(handle).then(update, () => backupFile.setState({ name: handle.name, state: 'failed' }));
}

export async function resumeBackupFile(): Promise<void> {
  await (await stored())?.requestPermission(WRITE);
  await update();
}

export async function stopBackupFile(): Promise<void> {
  await stored(null);
  await update();
}
