import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';

function text(most: number) {
  const message = `Too long to save: at most ${formatNumber(most)} characters fit. Shorten it, or the last version that fitted is kept.`;
  return z.string().max(most, message);
}

export const identitySchema = z.object({
  name: text(LIMITS.lineLength),
  player: text(LIMITS.lineLength),
  looks: text(LIMITS.textLength),
  background: text(LIMITS.textLength),
  notes: text(LIMITS.textLength),
});

export type Identity = z.infer<typeof identitySchema>;
