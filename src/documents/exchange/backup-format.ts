export const BACKUP_FORMAT = 'beyond-science-backup';
export const BACKUP_VERSION = 1;
export const BACKUP_BYTES = 200_000_000;

export const IS_A_BACKUP = {
  unreadable:
    'This is a backup of everything in the app, not one character. Restore it with Import in the app, then export the character that you want.',
};

/** A saved document of any kind, known to this release or not. */
export interface BackedUp {
  kind: string;
  id: string;
  updatedAt: number;
  summary: { name: string };
  /** Unchecked: a damaged document is backed up as it is. */
  data: unknown;
  portrait?: string;
}

const END_BYTES = 1000;
const MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Reads only the file's two ends: in any order of keys, the format stands before or after the one long list. */
export async function looksLikeBackup(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]);
  return MARK.test(await ends.text().catch(() => ''));
}
