import { FILE_FORMAT, FILE_VERSION } from '#core/character/migrate.ts';
import type { Character } from '#core/character/schema.ts';
import type { Dice } from '#core/engine/dice.ts';
import { isBanned } from '#core/rules/campaign.ts';
import type { Rules } from '#core/rules/rules.ts';
import { newInCampaign } from './new-in-campaign.ts';
import { conceptsFor } from './suggest/concepts.ts';
import { oneAtRandom } from './suggest/job.ts';
import { suggest } from './suggest/suggest.ts';

/** Ids from the rules. The dice decide what is left out, but for the level, which is then 1. A campaign's starting level wins. */
export interface RandomWishes {
  race?: string;
  class?: string;
  /** Passed over if it is not of `class`. */
  concept?: string;
  level?: number;
}

/** A whole, legal character. It has no `id` until it is stored. */
export function randomCharacter(rules: Rules, wishes: RandomWishes, dice: Dice): Character {
  const { race } = wishes;
  const level = rules.campaign?.rules.startingLevel ?? wishes.level ?? 1;
  const all = conceptsFor(rules, wishes.class);
  const allowed = all.filter((one) => !isBanned(rules, one.class));
  const concepts = allowed.length > 0 ? allowed : all;
  const suited = concepts.filter(({ races }) => race !== undefined && races.includes(race));
  const concept =
    concepts.find(({ id }) => id === wishes.concept) ?? oneAtRandom(suited.length > 0 ? suited : concepts, dice);
  const start: Character = {
    format: FILE_FORMAT,
    version: FILE_VERSION,
    rulesVersion: rules.version,
    createdAtLevel: level,
    ...(race === undefined ? {} : { race: { id: race } }),
    // A borrowed concept would bring its own class.
    ...(wishes.class !== undefined && wishes.class !== concept.class && { class: { id: wishes.class } }),
    concept: concept.id,
    levels: Array.from({ length: level }, () => ({})),
  };
  return suggest(rules, newInCampaign(rules, start), {}, dice);
}
