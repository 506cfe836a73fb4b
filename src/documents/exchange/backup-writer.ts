import { BACKUP_BYTES, BACKUP_FORMAT, BACKUP_VERSION, type BackedUp } from './backup-format.ts';

export function backupName(savedAt: Date): string {
  // Sweden writes the local date as 2026-03-09, which sorts.
  return `Beyond Science backup ${savedAt.toLocaleDateString('sv')}`;
}

/** One document a line. It is one file unless that would pass the limit: then each part is a backup of its own. */
export function writeBackup(documents: BackedUp[], savedAt: Date, mostBytes = BACKUP_BYTES): Blob[] {
  const head = `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"savedAt":"${savedAt.toISOString()}","documents":[`;
  const tail = '\n]}\n';
  const encoder = new TextEncoder();
  const files: string[][] = [[]];
  let used = 0;
  for (const { kind, id, updatedAt, summary, data, portrait } of documents) {
    const line = `\n${JSON.stringify({ kind, id, updatedAt, summary, data, portrait })}`;
    const size = encoder.encode(line).length + ','.length;
    if (used > 0 && head.length + used + size + tail.length > mostBytes) {
      files.push([]);
      used = 0;
    }
    files.at(-1)!.push(line);
    used += size;
  }
  return files.map((lines) => new Blob([head, lines.join(','), tail], { type: 'application/json' }));
}
