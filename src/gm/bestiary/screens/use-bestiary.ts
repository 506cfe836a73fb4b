import { useMemo } from 'react';
import ours from 'virtual:bestiary';
import fleet from 'virtual:fleet';
import { useShelf } from '#documents/screens/use-rules.ts';
import { inOrder, keyInPack, type Listed } from '#gm/bestiary/listing.ts';
import { creaturesOn } from '#gm/creatures/in-packs.ts';

/** Ours, and those of the installed packs. Import this only from code that is fetched on demand. */
export function useBestiary(): Listed[] {
  const { packs } = useShelf();
  return useMemo(() => {
    const own = creaturesOn(packs).map((one) => ({
      ...one,
      key: keyInPack(one.pack, one.creature),
      source: one.pack.name,
    }));
    return inOrder([
      ...own,
      ...ours.map((creature) => ({ key: creature.id, creature })),
      ...fleet.map((stock) => ({ key: stock.id, stock })),
    ]);
  }, [packs]);
}
