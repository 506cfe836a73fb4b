import { useLayoutEffect } from 'react';
import { useFile } from '#documents/screens/open-character.ts';

// The list above the shop grows with a purchase. The button stays under the pointer, so a second click buys the same thing.

let kept: { button: HTMLElement; top: number } | undefined;

export function keepInPlace(button: HTMLElement): void {
  kept = { button, top: button.getBoundingClientRect().top };
}

/** For the part that grows. */
export function useKeptInPlace(): void {
  const file = useFile();
  useLayoutEffect(() => {
    if (kept?.button.isConnected) window.scrollBy(0, kept.button.getBoundingClientRect().top - kept.top);
    kept = undefined;
  }, [file]);
}
