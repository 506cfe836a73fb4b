import { Archive } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { useCentred } from '#ui/use-centred.ts';
import { downloadBackup } from '#documents/screens/download-backup.ts';
import { SiteBar } from '#documents/screens/site-bar.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

const TABS = {
  campaigns: { name: 'Campaign', href: '/campaign' },
  review: { name: 'Review', href: '/review' },
  party: { name: 'Party', href: '/party' },
  encounter: { name: 'Encounters', href: '/encounters' },
  bestiary: { name: 'Bestiary', href: '/bestiary' },
  homebrew: { name: 'Homebrew', href: '/homebrew' },
  modules: { name: 'Modules', href: '/modules' },
};

interface DeskFrameProps {
  tab: keyof typeof TABS;
  /** For the browser's tab, if not the desk tab's name. */
  title?: string;
  children: ReactNode;
}

/** Around every screen of the GM's desk. */
export function DeskFrame({ tab, title = TABS[tab].name, children }: DeskFrameProps): ReactElement {
  usePageTitle(title);
  const strip = useCentred(tab);
  return (
    <>
      <SiteBar current="desk" />
      <div className="border-b bg-panel print:hidden">
        <div className="mx-auto flex max-w-6xl items-center pr-1 sm:px-2">
          <nav
            ref={strip}
            aria-label="GM’s desk"
            className="relative -mb-px flex grow overflow-x-auto [scrollbar-width:none] max-sm:mask-r-from-[calc(100%-1rem)] max-sm:pr-2"
          >
            {Object.entries(TABS).map(([id, { name, href }]) => (
              <Link
                key={id}
                href={href}
                aria-current={id === tab && 'page'}
                className={classes(
                  'grid h-11 shrink-0 place-items-center border-b-2 px-3 font-medium -outline-offset-2 transition-colors md:px-4',
                  id === tab ? 'border-accent text-accent' : 'border-transparent text-muted hover:text-ink',
                )}
              >
                {name}
              </Link>
            ))}
          </nav>
          <Button
            variant="ghost"
            title="Download everything as one file"
            className="max-sm:px-2.5"
            onClick={() => void downloadBackup()}
          >
            <Archive /> <span className="max-sm:sr-only">Back up</span>
          </Button>
        </div>
      </div>
      <main className="@container mx-auto w-full max-w-6xl space-y-4 px-3 pt-5 pb-28 sm:px-6 print:pb-0">
        {children}
      </main>
    </>
  );
}
