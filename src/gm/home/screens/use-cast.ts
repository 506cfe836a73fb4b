import type { Character } from '#core/character/schema.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { nameOf } from '#documents/summary-text.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { keptOn, npcs } from '#gm/home/documents.ts';
import { type Npc, npcName } from '#gm/home/records.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { useCharacters } from './use-characters.ts';

/** It has neither a creature nor a character while that is being read, or is `absent`. */
export interface CastMember {
  id: string;
  name: string;
  npc: Npc;
  creature?: Creature;
  /** As it is now, with its own copy of its rules. */
  character?: Character;
  absent?: 'gone' | 'unreadable';
}

/** The open desk's cast, by name. */
export function useCast(): CastMember[] {
  const kept = keptOn(useDeskCampaign(), useDocuments(npcs));
  const characters = useCharacters(kept.flatMap(({ data }) => data.character?.id ?? []));
  return kept
    .map(({ id, data: npc }): CastMember => {
      const found = npc.character && characters.get(npc.character.id);
      if (typeof found === 'object') return { id, npc, name: nameOf(found), character: found };
      return { id, npc, name: nameOf({ name: npcName(npc) }), creature: npc.creature, absent: found };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en-GB'));
}
