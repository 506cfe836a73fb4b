import type { Sheet } from '#core/engine/sheet.ts';
import type { Kind } from '#core/rules/schema/entries.ts';

/** A step's status: the first thing picked there, and how many more. */
export function traitNames({ traits }: Sheet, ...kinds: Kind[]): string | undefined {
  const [first, ...more] = traits.filter(({ kind, from }) => kinds.includes(kind) && !from);
  return first && first.name + (more.length > 0 ? ` +${more.length}` : '');
}
