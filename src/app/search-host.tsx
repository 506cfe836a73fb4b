import { type ReactNode, Suspense, useEffect } from 'react';
import { useSearchOpen } from '#documents/screens/search-button.tsx';
import { SearchDialog } from './screens.tsx';

function openOnShortcut(event: KeyboardEvent): void {
  // By position too, for keyboards with no Latin letters.
  const isK = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'k' : event.code === 'KeyK';
  if (!isK || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  event.preventDefault();
  useSearchOpen.setState(true);
}

function close(): void {
  useSearchOpen.setState(false);
}

/** Ctrl+K on every screen. */
export function SearchHost(): ReactNode {
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('keydown', openOnShortcut, { signal: stop.signal });
    // The browser's Back button must not leave it hanging over another screen.
    addEventListener('hashchange', close, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return <Suspense>{useSearchOpen() && <SearchDialog onClose={close} />}</Suspense>;
}
