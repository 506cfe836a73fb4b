import { z } from 'zod';
import { amount, line, list, number } from '#core/character/parts.ts';

// What a creature carries, an encounter holds and an award gives. Its items are named by id, as a character's are.

export const MOST_LOOT = 100;

export const lootItem = z.looseObject({ id: line, quantity: number.min(1).optional(), quality: number.optional() });

export const loot = z.looseObject({ credits: amount.min(0).optional(), items: list(lootItem, MOST_LOOT) });

export type LootItem = z.infer<typeof lootItem>;
export type Loot = z.infer<typeof loot>;

/** Several heaps as one, with like items stacked. */
export function pooled(heaps: (Loot | undefined)[]): Required<Pick<Loot, 'credits' | 'items'>> {
  const stacks = new Map<string, LootItem>();
  for (const { id, quality = 0, quantity = 1 } of heaps.flatMap((heap) => heap?.items ?? [])) {
    const key = `${quality} ${id}`;
    stacks.set(key, { id, ...(quality ? { quality } : {}), quantity: quantity + (stacks.get(key)?.quantity ?? 0) });
  }
  return { credits: heaps.reduce((total, heap) => total + (heap?.credits ?? 0), 0), items: [...stacks.values()] };
}
