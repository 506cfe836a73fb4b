import type { ReactElement, ReactNode } from 'react';

interface SkipLinkProps {
  /** Moves the focus. The address cannot, since its hash names the screen. */
  onSkip: () => void;
  children: ReactNode;
}

/** A short cut for the keyboard, which shows over the top bar while it has the focus. */
export function SkipLink({ onSkip, children }: SkipLinkProps): ReactElement {
  return (
    <a
      href="#content"
      onClick={(event) => {
        event.preventDefault();
        onSkip();
      }}
      className="fixed top-2.5 left-3 z-50 -scroll-mt-40 rounded-lg bg-accent px-3.5 py-2 font-semibold text-on-accent ring-8 ring-page not-focus:sr-only print:hidden"
    >
      {children}
    </a>
  );
}
