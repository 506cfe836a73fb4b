import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Icon } from '#ui/icon.tsx';
import { type Page, urlOf } from '#compendium/pages.ts';

/** Inside the search dialog, links turn the dialog's page and leave the screen behind it alone. */
export const TurnTo = createContext<((page: Page) => void) | undefined>(undefined);

interface PageLinkProps {
  page: Page;
  className?: string;
  children?: ReactNode;
}

export function PageLink({ page, className = 'link', children = page.name }: PageLinkProps): ReactElement {
  const turnTo = use(TurnTo);
  return turnTo ? (
    <button type="button" className={`${className} text-left`} onClick={() => turnTo(page)}>
      {children}
    </button>
  ) : (
    <Link href={urlOf(page.address)} className={className}>
      {children}
    </Link>
  );
}

export function PageIcon({ page, className }: { page: Page; className?: string }): ReactElement {
  return <Icon name={page.icon ?? page.section.icon} className={className} />;
}
