import type { Character } from '#core/character/schema.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { hasPrivateNotes } from '#documents/exchange/partial-copy.ts';
import { writeCharacter } from '#documents/exchange/write-character.ts';
import { download } from '#ui/download.ts';
import { toast } from '#ui/toast.tsx';

function downloadJson(text: string, name: string | undefined): void {
  download(new Blob([text], { type: 'application/json' }), fileNameFor(name, 'json'));
}

/** A file with private notes says so first in its name, where nothing cuts it off. */
export function downloadCharacter(character: Character): void {
  if (!hasPrivateNotes(character)) return downloadJson(writeCharacter(character), character.name);
  downloadJson(writeCharacter(character), `PRIVATE NOTES - ${character.name || 'Unnamed character'}`);
  toast('That file holds your private notes. Share makes one without them, to send.');
}

/** A record that this release cannot read, as it was found, for a later release or a text editor to mend. */
export function downloadRaw(raw: unknown, name = 'Rescued character'): void {
  downloadJson(JSON.stringify(raw, null, 2), name);
}
