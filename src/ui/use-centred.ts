import { type RefObject, useEffect, useRef } from 'react';

/** For a positioned strip that scrolls sideways: keeps its current item in the middle, whenever `current` changes. */
export function useCentred(current: unknown): RefObject<HTMLElement | null> {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const item = strip.current?.querySelector<HTMLElement>('[aria-current]:not([aria-current=false])');
    if (item) strip.current?.scrollTo({ left: item.offsetLeft - (strip.current.clientWidth - item.clientWidth) / 2 });
  }, [current]);
  return strip;
}
