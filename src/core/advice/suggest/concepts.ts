import { belongingsOf } from '#core/character/at-level.ts';
import type { Character, Pick } from '#core/character/schema.ts';
import { levelListsOf } from '#core/engine/picks/lists.ts';
import { picksIn } from '#core/engine/walk.ts';
import { listOf } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Concept } from '#core/rules/schema/concepts.ts';
import { wishesIn, wishListsOf } from '#core/rules/wishes.ts';

/** The concepts of one class, or all of them. A homebrew class borrows those of classes that share an archetype. */
export function conceptsFor(rules: Rules, classId?: string): Concept[] {
  const all = [...rules.concepts.values()];
  const own = all.filter((concept) => classId === undefined || concept.class === classId);
  if (own.length > 0) return own;
  const archetypesOf = (id?: string): string[] => findEntry(rules, id, 'class')?.archetypes ?? [];
  return all.filter((concept) => archetypesOf(concept.class).some((one) => archetypesOf(classId).includes(one)));
}

/** The class on one level, or on the last. */
export function classAt(rules: Rules, character: Character, levelIndex = Infinity): string | undefined {
  const picks = [character.class, ...(character.levels ?? []).slice(0, levelIndex + 1).map((level) => level.class)];
  return picks.findLast((pick) => findEntry(rules, pick?.id, 'class'))?.id;
}

/** Every entry, option and ability that the file names. */
function namesIn(rules: Rules, character: Character): Set<unknown> {
  const { race, advantages, levels = [] } = character;
  const picks = [
    race,
    character.class,
    advantages,
    ...belongingsOf(rules).map((key) => character[key] as Pick[] | undefined),
    ...levels.flatMap((level) => [...levelListsOf(rules).keys()].map((list) => picksIn(level, list))),
  ].flatMap(listOf);
  return new Set([
    ...picks.flatMap(({ id, options = {} }) => [id, ...Object.values(options).flat()]),
    ...levels.flatMap((level) => Object.keys(level.abilities ?? {})),
  ]);
}

function fit(rules: Rules, concept: Concept, character: Character, named: Set<unknown>): number {
  const { races, weaponClasses, skills } = concept;
  const fields = new Set(skills.flatMap((id) => rules.skills.find((skill) => skill.id === id)?.field ?? []));
  const wished = wishListsOf(rules).flatMap(([list, { tells }]) => (tells ? [wishesIn(concept, list)] : []));
  const lists = [[...fields], weaponClasses, skills, ...wished.map((list) => list.map(({ id }) => id))];
  // The earlier a thing comes in a list, the more it says about the concept.
  const choices = lists.flatMap((list) => list.map((id, rank) => (named.has(id) ? 4 / (rank + 2) : 0)));
  const talents = concept.characteristics.map((id, rank) => (character.characteristics?.[id] ?? 0) / (rank + 2) / 2);
  return [...choices, ...talents].reduce((sum, one) => sum + one, races.some((id) => named.has(id)) ? 1 : 0);
}

/** The file's own concept if it is of this class; otherwise those of the class that best fit the choices so far. */
export function likeliestConcepts(rules: Rules, character: Character, classId: string | undefined): Concept[] {
  const concepts = conceptsFor(rules, classId);
  const own = concepts.find(({ id }) => id === character.concept);
  if (own) return [own];
  const named = namesIn(rules, character);
  const fits = concepts.map((concept) => fit(rules, concept, character, named));
  const best = Math.max(...fits);
  return concepts.filter((_, index) => fits[index] === best);
}

/** The concept that suggestions follow in the character's present class. */
export function conceptOf(rules: Rules, character: Character): Concept {
  return likeliestConcepts(rules, character, classAt(rules, character))[0]!;
}

export function withFallbacks({ fallbacks }: Rules, concept: Concept): Concept {
  const lists = Object.entries(fallbacks).map(([key, last]) => {
    const own: unknown[] = concept[key as keyof typeof fallbacks];
    return [key, [...own, ...last.filter((one) => !own.includes(one))]];
  });
  return { ...concept, ...(Object.fromEntries(lists) as typeof fallbacks) };
}
