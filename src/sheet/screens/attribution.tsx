import type { ReactElement } from 'react';
import type { Manifest } from '#core/rules/schema/pack.ts';

/** The notice that a pack's licence asks for, and its links. */
export function Attribution({ pack, className }: { pack: Manifest; className?: string }): ReactElement | undefined {
  if (!pack.attribution) return undefined;
  return (
    <p className={className}>
      {pack.attribution}
      <span className="flex flex-wrap gap-x-3">
        {pack.links?.map(({ name, url }) => (
          <a key={url} href={url} target="_blank" rel="noreferrer" className="link py-1">
            {name}
          </a>
        ))}
      </span>
    </p>
  );
}
