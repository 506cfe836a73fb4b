import type { Entry } from '#core/rules/schema/entries.ts';
import type { Item } from './items.ts';

export function isArchaic({ tags }: Entry): boolean {
  return tags?.includes('archaic') ?? false;
}

/** An archaic weapon of a class that has no modern one among `wares`. */
export function hasNoModernKind(entry: Entry, wares: Entry[]): boolean {
  return (
    entry.kind === 'weapon' &&
    !wares.some((other) => other.kind === 'weapon' && other.class === entry.class && !isArchaic(other))
  );
}

/** Its heading in a list of every item. */
export function wareGroup(entry: Item['entry']): string {
  if (isArchaic(entry)) return 'Shields and archaic gear';
  if (entry.kind === 'weapon') return entry.category === 'explosive' ? 'Explosives' : 'Weapons';
  return entry.kind === 'armour' ? 'Armour' : 'Equipment';
}
