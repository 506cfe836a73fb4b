import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { changeOnShelf, shelf } from '#documents/shelf.ts';
import { newId } from '#documents/storage/new-id.ts';
import { newPack } from '#gm/homebrew/packs.ts';
import { type Creature, CREATURE_LIMITS } from '#systems/creatures/schema.ts';

const USUAL_PACK = 'My creatures';

/** Of a pack that has been checked, as those on the shelf have. */
export function creaturesIn(pack: HomebrewPack): Creature[] {
  return (pack.creatures as Creature[] | undefined) ?? [];
}

export function creaturesOn(packs: HomebrewPack[]): { pack: HomebrewPack; creature: Creature }[] {
  return packs.flatMap((pack) => creaturesIn(pack).map((creature) => ({ pack, creature })));
}

/** Where a creature goes unless the GM says: their own pack of them, or else a new one. */
export function usualPack(packs: HomebrewPack[]): HomebrewPack {
  return packs.find(({ name }) => name === USUAL_PACK) ?? newPack(USUAL_PACK);
}

/** A pack's entries and its creatures, to be listed or compared alike. */
export function withCreatures(pack: HomebrewPack): UncheckedEntry[] {
  return [...pack.entries, ...creaturesIn(pack).map((one) => ({ ...one, kind: 'creature', madeOf: one.kind }))];
}

/** A copy to keep in this pack. It starts afresh, however much stronger than its model it was made. */
export function copyFor(pack: HomebrewPack, { adjusted: _adjusted, ...creature }: Creature): Creature {
  return { ...creature, id: `${pack.id}.${newId()}` };
}

/** Campaigns are not told, since they never hold creatures. An empty list stays, to tell it from a copy for players. */
function changeCreatures(pack: HomebrewPack, change: (creatures: Creature[]) => Creature[]): boolean {
  return changeOnShelf('pack', pack, (draft) => {
    draft.creatures = change(creaturesIn(draft));
  });
}

function withOne(all: Creature[], creature: Creature): Creature[] {
  const index = all.findIndex(({ id }) => id === creature.id);
  return index >= 0 ? all.with(index, creature) : [...all, creature];
}

/** Adds it, or replaces the one of its id. Returns why not, if it could not. */
export function putCreature(pack: HomebrewPack, creature: Creature): string | undefined {
  const most = CREATURE_LIMITS.inPack;
  const now = shelf().packs.find(({ id }) => id === pack.id) ?? pack;
  if (withOne(creaturesIn(now), creature).length > most)
    return `A pack holds at most ${most} creatures. Start another.`;
  return changeCreatures(pack, (all) => withOne(all, creature)) ? undefined : 'The pack could not be changed.';
}

export function takeOutCreature(pack: HomebrewPack, { id }: Creature): boolean {
  return changeCreatures(pack, (all) => all.filter((one) => one.id !== id));
}
