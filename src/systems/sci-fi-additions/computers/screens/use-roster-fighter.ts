import { useEffect, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { nameOf } from '#documents/summary-text.ts';
import type { Fighter } from '#play/standing.ts';
import { fighterIn } from '#play/alone.ts';
import { findCharacter } from '#documents/library.ts';
import { usePlay } from '#play/screens/use-play.ts';
import { loadModulesOf, rulesOf } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';

async function load(id: string): Promise<Character | undefined> {
  const found = await findCharacter(id);
  if (!found || 'unreadable' in found) return undefined;
  await loadModulesOf(found.character);
  return found.character;
}

/** A character of the roster as they stand in play. Undefined while they load, and for no id. */
export function useRosterFighter(id = ''): Fighter | 'missing' | undefined {
  const [loaded, setLoaded] = useState<{ id: string; character?: Character }>();
  const play = usePlay(id);
  useEffect(() => {
    let isWanted = true;
    function settle(character?: Character): void {
      if (isWanted) setLoaded({ id, character });
    }
    if (id) load(id).then(settle, () => settle());
    return () => void (isWanted = false);
  }, [id]);
  if (loaded?.id !== id) return undefined;
  const { character } = loaded;
  if (!character) return 'missing';
  const player = { name: nameOf(character), rules: rulesOf(character), sheet: sheetOf(character) };
  return fighterIn('data' in play ? play.data : { vitals: {} }, player);
}
