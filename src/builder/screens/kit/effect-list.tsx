import type { ReactElement } from 'react';

/** What an entry does, in a line. */
export function EffectList({ effects }: { effects: string[] }): ReactElement | undefined {
  return effects.length > 0 ? <p className="text-xs leading-relaxed text-good">{effects.join(' · ')}</p> : undefined;
}
