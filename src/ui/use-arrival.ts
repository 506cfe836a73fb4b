import { useLayoutEffect } from 'react';
import { focusContent } from './keep-focus.ts';

// The first screen starts as any web page does.
let hasMoved = false;
addEventListener('hashchange', () => (hasMoved = true));

/**
 * Starts from the top whenever `screen` changes. If it is still loading, `keepFocus` passes the focus on once it is
 * here. A screen that wants the focus somewhere else can move it in an effect, which runs later.
 */
export function useArrival(screen: unknown): void {
  useLayoutEffect(() => {
    if (!hasMoved) return;
    scrollTo(0, 0);
    focusContent();
  }, [screen]);
}
