import { isSame } from '#core/character/same.ts';
import { oneLine } from '#core/rules/format.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import type { Keeping } from '#documents/importing.ts';
import { shelf } from '#documents/shelf.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { copyFor, creaturesIn, putCreature, usualPack } from './in-packs.ts';

/** The same file twice adds one creature. */
export function importCreature(creature: Creature, into?: HomebrewPack): Keeping {
  const { packs } = shelf();
  const pack = packs.find(({ id }) => id === into?.id) ?? usualPack(packs);
  const copy = copyFor(pack, creature);
  const isHere = creaturesIn(pack).some((one) => isSame(one, { ...copy, id: one.id }));
  const why = isHere ? undefined : putCreature(pack, copy);
  if (why) return { why };
  return {
    news: `${oneLine(copy.name)} is ${isHere ? 'already' : 'kept'} in ${oneLine(pack.name)}${into ? '' : ', on the GM’s desk'}.`,
  };
}
