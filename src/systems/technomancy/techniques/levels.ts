import type { Choices } from '#systems/technomancy/schema.ts';

/** 0 for a technique that is not learnt. */
export function levelIn({ techniques }: Choices, id: string): number {
  const learnt = techniques?.find((one) => one.id === id);
  return learnt ? Math.max(1, learnt.level ?? 1) : 0;
}
