import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { classes } from '#ui/classes.ts';
import { TopBar } from './top-bar.tsx';

const PLACES = {
  roster: { name: 'Characters', href: '/' },
  desk: { name: 'GM’s desk', href: '/campaign' },
  compendium: { name: 'Compendium', href: '/compendium' },
};

/** The top bar wherever no character is open. */
export function SiteBar({ current }: { current?: keyof typeof PLACES }): ReactElement {
  return (
    <TopBar>
      <nav aria-label="Site" className="flex gap-0.5 max-sm:ml-auto sm:gap-1">
        {Object.entries(PLACES).map(([id, { name, href }]) => (
          <Link
            key={id}
            href={href}
            aria-current={id === current}
            className={classes(
              'rounded-lg px-1.5 py-2 font-medium whitespace-nowrap transition-colors max-sm:text-xs sm:px-3',
              id === current ? 'bg-raised' : 'text-muted hover:text-ink',
            )}
          >
            {name}
          </Link>
        ))}
      </nav>
    </TopBar>
  );
}
