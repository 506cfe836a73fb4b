import type { Choices, State } from '#systems/technomancy/schema.ts';
import type { Converter } from './schema.ts';

export function isDamaged({ uid = '' }: Converter, { converters }: State): boolean {
  return converters?.[uid]?.damaged ?? false;
}

/** A converter starts full, and a damaged one holds nothing. */
export function chargesIn({ uid = '', charges }: Converter, { converters }: State): number {
  const { drawn = 0, damaged } = converters?.[uid] ?? {};
  return damaged ? 0 : Math.max(0, charges - Math.max(0, drawn));
}

export function setCharges({ uid = '', charges }: Converter, draft: State, left: number): void {
  const drawn = Math.max(0, charges - Math.max(0, left));
  draft.converters = { ...draft.converters, [uid]: { ...draft.converters?.[uid], drawn } };
}

/** In all of a character's bio-field converters. */
export function chargesLeft({ workshop }: Choices, state: State): number {
  return (workshop?.converters ?? []).reduce((total, converter) => total + chargesIn(converter, state), 0);
}

/** Empties the converters in turn. It returns how many charges they gave, which may be fewer than were wanted. */
export function drawCharges({ workshop }: Choices, draft: State, wanted: number): number {
  let given = 0;
  for (const converter of workshop?.converters ?? []) {
    const left = chargesIn(converter, draft);
    const taken = Math.min(left, wanted - given);
    if (taken <= 0) continue;
    setCharges(converter, draft, left - taken);
    given += taken;
  }
  return given;
}
