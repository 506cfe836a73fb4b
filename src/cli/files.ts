import { createReadStream } from 'node:fs';
import path from 'node:path';
import { blob } from 'node:stream/consumers';
import { LIMITS } from '#core/character/limits.ts';
import { type FileReading, readCharacterFile } from '#documents/exchange/read-character.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EEXIST: 'A file of that name is in the way.',
  EACCES: 'Permission was denied.',
  ENOSPC: 'The disk is full.',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** npm runs our scripts in the checkout's root, and names the folder where they were typed in INIT_CWD. */
export function locate(file: string): string {
  const { INIT_CWD = '', npm_package_name: caller } = process.env;
  return path.resolve(caller === 'beyond-science' ? INIT_CWD : '', file);
}

export async function readCharacterAt(file: string): Promise<FileReading> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return await readCharacterFile((await blob(createReadStream(locate(file), { end: LIMITS.pdfBytes }))) as Blob);
  } catch (error) {
    return { unreadable: causeOf(error) };
  }
}
