import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';

/** How a sheet that is no character's, such as a robot's, is worked out again from a changed `characterBehind`. */
export const remakeOf = new WeakMap<Sheet, (changed: Character) => Sheet>();
