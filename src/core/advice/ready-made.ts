import { FILE_FORMAT, FILE_VERSION } from '#core/character/migrate.ts';
import type { Character } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';

export interface ReadyMade {
  id: string;
  name: string;
  story: string;
  race: Entry;
  class: Entry;
  /** A fresh copy, at level 1. It has no `id` until it is stored. */
  character: Character;
}

/** One finished character for each class. They are data, so listing them needs neither the engine nor the suggester. */
export function readyMade(rules: Rules): ReadyMade[] {
  return rules.readyMade.map(({ id, name, story, race, class: classId, concept, choices }) => ({
    id,
    name,
    story,
    race: rules.entries.get(race)!,
    class: rules.entries.get(classId)!,
    character: {
      format: FILE_FORMAT,
      version: FILE_VERSION,
      rulesVersion: rules.version,
      createdAtLevel: 1,
      name,
      background: story,
      race: { id: race },
      class: { id: classId },
      concept,
      ...structuredClone(choices),
    },
  }));
}
