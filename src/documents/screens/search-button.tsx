import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { Button } from '#ui/button.tsx';

export const useSearchOpen = create(() => false);

/** Opens the compendium's search. A `crowded` bar has room only for the glyph, and on a narrow screen not even for that. */
export function SearchButton({ crowded }: { crowded?: boolean }): ReactElement {
  return (
    <Button
      variant="ghost"
      aria-label="Search the rules"
      title="Search the rules (Ctrl+K)"
      aria-keyshortcuts="Control+K Meta+K"
      className={crowded ? '-mr-5 px-2.5! max-xl:hidden' : 'px-2.5! max-[360px]:hidden'}
      onClick={() => useSearchOpen.setState(true)}
    >
      <Search />
      {!crowded && <span className="max-md:hidden">Search</span>}
    </Button>
  );
}
