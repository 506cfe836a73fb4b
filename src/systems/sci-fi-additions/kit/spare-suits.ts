import type { Sheet } from '#core/engine/sheet.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { goesBy } from '#core/engine/tally.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';

/** The suits that are carried and would hold air, but are not on. */
export function spareSuits(rules: Rules, { gear }: Sheet): GearLine[] {
  const { suits, sealed } = dataOf(rules).kit;
  function seals({ id }: { id: string }): boolean {
    const entry = rules.entries.get(id);
    return suits.some((suit) => suit.id === id) || (!!entry && goesBy(entry, sealed.tag));
  }
  return gear.filter(
    (one) => one.suit && !one.worn && one.status === 'carried' && [one, ...one.technology].some(seals),
  );
}
