import type { Character } from '#core/character/schema.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { writeCharacter } from '#documents/exchange/write-character.ts';

/** Makes the PDF a save file too. `exchange/read-pdf.ts` reads it back. */
export function attachCharacters(document: PDFKit.PDFDocument, characters: Character[]): void {
  for (const [index, character] of characters.entries()) {
    // Viewers list attachments by name, and two of a party may share one.
    const number = characters.length > 1 ? `${index + 1}-` : '';
    document.file(new TextEncoder().encode(writeCharacter(character)).buffer, {
      name: number + fileNameFor(character.name, 'json'),
      type: 'application/json',
      description: 'The character file. Import this PDF into the builder to edit it.',
    });
  }
}
