import { useEffect, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { findCharacter } from '#documents/library.ts';
import { portable } from '#documents/rules.ts';
import { onDocumentsChange } from '#documents/storage/changes.ts';

export type Found = Character | 'gone' | 'unreadable';

async function find(id: string): Promise<Found> {
  const found = await findCharacter(id).catch(() => ({ unreadable: '' }));
  if (!found) return 'gone';
  return 'character' in found ? portable(found.character) : 'unreadable';
}

/** Some of this browser's characters, with their modules loaded, kept in step. One is missing until it has been read. */
export function useCharacters(ids: string[]): ReadonlyMap<string, Found> {
  const [found, setFound] = useState(new Map<string, Found>());
  const wanted = JSON.stringify(ids);
  useEffect(() => {
    let latest = 0;
    async function read(): Promise<void> {
      const turn = (latest += 1);
      const all = await Promise.all((JSON.parse(wanted) as string[]).map(async (id) => [id, await find(id)] as const));
      if (turn === latest) setFound(new Map(all));
    }
    void read();
    const stop = onDocumentsChange(() => void read(), ['character', 'campaign', 'review']);
    return () => {
      latest += 1;
      stop();
    };
  }, [wanted]);
  return found;
}
