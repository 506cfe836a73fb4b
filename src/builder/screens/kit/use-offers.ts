import type { Sheet } from '#core/engine/sheet.ts';
import { type GearOffers, gearOffers } from '#systems/gear/offers.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';

const known = new WeakMap<Sheet, GearOffers>();

/** Every row on the screen shares one walk of the character. */
export function useOffers(): GearOffers {
  const [rules, character, sheet] = [useRules(), useCharacter(), useSheet()];
  if (!known.has(sheet)) known.set(sheet, gearOffers(rules, character));
  return known.get(sheet)!;
}
