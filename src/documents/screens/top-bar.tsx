import { House } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { NotSaved } from './not-saved.tsx';
import { SearchButton } from './search-button.tsx';

interface TopBarProps {
  /** After the wordmark. It gives way first, so let its text truncate. */
  children?: ReactNode;
  actions?: ReactNode;
  /** In a narrow window the wordmark shrinks to a glyph. */
  crowded?: boolean;
}

/** 56 px high (`h-14`) at every width. */
export function TopBar({ children, actions, crowded }: TopBarProps): ReactElement {
  return (
    <header className="sticky top-0 z-30 flex h-14 shrink-0 items-center gap-1.5 border-b bg-page px-2 min-[360px]:px-3 sm:gap-4 lg:gap-6 sm:px-5 print:hidden">
      <Link
        href="/"
        title="Your characters"
        className="shrink-0 rounded-xs py-2 font-display text-[0.6875rem]/3 font-bold tracking-[0.14em] text-accent uppercase sm:text-sm"
      >
        {crowded && <House className="mx-1 size-5 xl:hidden" />}
        <span className={crowded ? 'max-xl:sr-only' : undefined}>
          Beyond <span className="max-sm:block">Science</span>
        </span>
      </Link>
      <div className="flex min-w-0 flex-1 items-center gap-2 sm:gap-4">{children}</div>
      <div className="contents max-sm:has-[+[data-unsaved]]:hidden">
        <SearchButton crowded={crowded} />
      </div>
      <NotSaved />
      {actions && <div className="flex shrink-0 items-center gap-1 sm:gap-2">{actions}</div>}
    </header>
  );
}
