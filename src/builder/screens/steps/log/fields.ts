import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';

/** A note or a reason, as long as a file can hold. */
export const lineOfText = z.string().trim().max(LIMITS.lineLength, `At most ${LIMITS.lineLength} characters fit.`);
