import { useEffect } from 'react';
import { create } from 'zustand';
import type { Path } from '#core/character/schema.ts';

const useWanted = create<{ path?: Path }>(() => ({}));

/** Marks the element where a part of the file is edited. */
export function placeOf(path: Path): { 'data-path': string } {
  return { 'data-path': path.join('/') };
}

/** Asks the wizard to scroll to a part of the file, once it shows. */
export function reveal(path: Path): void {
  useWanted.setState({ path: [...path] });
}

export function useWantedPath(): Path | undefined {
  return useWanted((state) => state.path);
}

function nearest(path: Path): HTMLElement | null {
  if (path.length === 0) return null;
  return document.querySelector(`[data-path="${CSS.escape(path.join('/'))}"]`) ?? nearest(path.slice(0, -1));
}

/** `shown` is the end of the address that has been drawn. The search waits for the step that the link leads to. */
export function useReveal(shown: string): void {
  const path = useWantedPath();
  useEffect(() => {
    if (!path) return undefined;
    const timer = setTimeout(() => {
      if (!location.hash.endsWith(shown)) return;
      const element = nearest(path);
      element?.scrollIntoView({ block: 'center' });
      const control = element?.querySelector('input, select, [aria-pressed]') ?? element?.querySelector('button');
      (control as HTMLElement | null)?.focus({ preventScroll: true });
      useWanted.setState({ path: undefined });
    }, 80);
    return () => clearTimeout(timer);
  }, [path, shown]);
}
