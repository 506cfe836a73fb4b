import type { Technology } from '#systems/technology/schema.ts';
import type { TechnologyOffer } from '#systems/technology/offers.ts';
import type { Fault } from '#core/engine/sheet.ts';

export type Source = NonNullable<Technology['source']>;

export const SOURCES: { value: Source; label: string; note: string }[] = [
  { value: 'new', label: 'New', note: 'At the full price.' },
  { value: 'used', label: 'Used', note: 'Second-hand: cheaper, and works the same.' },
  { value: 'crafted', label: 'Crafted', note: 'You built it, and pay only for parts. It is listed for your GM.' },
];

/** Only the price can lock a change: any other fault is the pick's already, and must not stop it being mended. */
export function priceLocks({ locks }: TechnologyOffer, what: string): Fault[] {
  return locks
    .filter(({ code }) => code === 'overspent')
    .map((lock) => ({ ...lock, message: `${what}: ${lock.message}` }));
}
