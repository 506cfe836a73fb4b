import { useEffect, useState } from 'react';
import type { Character } from '../../../../character/schema.ts';
import { nameOf } from '../../../../components/summary-text.ts';
import type { Fighter } from '../../../../engine/play/standing.ts';
import { upgradedVitals } from '../../../../engine/play/upgrade.ts';
import { findCharacter } from '../../../../store/library.ts';
import { usePlay } from '../../../../store/play.ts';
import { loadModulesOf, rulesOf } from '../../../../store/rules.ts';
import { sheetOf } from '../../../../store/sheet-of.ts';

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
  const vitals = 'data' in play ? play.data.vitals : {};
  const fighter = { name: nameOf(character), rules: rulesOf(character), sheet: sheetOf(character), vitals };
  return { ...fighter, vitals: upgradedVitals(fighter) };
}
