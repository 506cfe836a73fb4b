import { Archive } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { downloadBackup } from './download-backup.ts';
import { SiteBar } from './site-bar.tsx';
import { usePageTitle } from './use-page-title.ts';

const TABS = {
  Review: '/review',
  Party: '/party',
  Encounter: '/encounter',
  Campaigns: '/campaigns',
  Homebrew: '/homebrew',
  Modules: '/modules',
};

interface DeskFrameProps {
  tab: keyof typeof TABS;
  /** For the browser's tab, if not the desk tab's name. */
  title?: string;
  children: ReactNode;
}

/** Around every screen of the GM's desk. */
export function DeskFrame({ tab, title = tab, children }: DeskFrameProps): ReactElement {
  usePageTitle(title);
  return (
    <>
      <SiteBar current="GM’s desk" />
      <nav aria-label="GM’s desk" className="border-b bg-panel print:hidden">
        <div className="mx-auto flex max-w-6xl px-1 max-[419px]:flex-wrap max-[419px]:gap-x-1 sm:px-2">
          {Object.entries(TABS).map(([name, href]) => (
            <Link
              key={name}
              href={href}
              aria-current={name === tab && 'page'}
              className={classes(
                '-mb-px grid h-11 place-items-center border-b-2 font-medium -outline-offset-2 transition-colors max-sm:grow max-sm:text-xs sm:px-4',
                name === tab ? 'border-accent text-accent' : 'border-transparent text-muted hover:text-ink',
              )}
            >
              {name}
            </Link>
          ))}
          <Button
            variant="ghost"
            title="Download everything as one file"
            className="ml-auto self-center max-sm:px-2.5"
            onClick={() => void downloadBackup()}
          >
            <Archive /> <span className="max-sm:sr-only">Back up</span>
          </Button>
        </div>
      </nav>
      <main className="@container mx-auto w-full max-w-6xl space-y-4 px-3 pt-5 pb-10 sm:px-6">{children}</main>
    </>
  );
}
