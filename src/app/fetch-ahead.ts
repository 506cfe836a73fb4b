import { useEffect } from 'react';
import { useLocation } from 'wouter';
import * as screens from './screens.tsx';

const library = { preload: () => import('../store/library.ts') };
const OPENING = [screens.CharacterGate, library, screens.WizardScreen, screens.SheetScreen];
const DESK = [
  screens.ReviewScreen,
  screens.PartyScreen,
  screens.EncounterScreen,
  screens.CampaignsScreen,
  screens.HomebrewScreen,
  screens.ModulesScreen,
];

/** What is likely to be opened next, by the first part of the address, most likely first. */
function likelyAfter(place: string): { preload: () => Promise<unknown> }[] {
  if (place === 'characters') return [...OPENING, screens.PlayScreen, screens.TimelineScreen];
  if (place === '') return [...OPENING, screens.StartScreen, screens.ReviewScreen, screens.CompendiumScreen];
  return ['start', 'shared', 'compendium', 'credits'].includes(place) ? OPENING : DESK;
}

/** The page also idles while a screen waits for storage. */
const FIRST_PAINT_MS = 300;

function idle(): Promise<unknown> {
  // Safari has no idle callback.
  return new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve));
}

/** Fetches the next screens while the player reads this one. */
export function useFetchAhead(): void {
  const place = useLocation()[0].split('/')[1] ?? '';
  useEffect(() => {
    let isHere = true;
    async function fetchAll(): Promise<void> {
      for (const next of likelyAfter(place)) {
        await idle();
        // A failure here is met again, and explained, when the screen is asked for.
        if (isHere) await next.preload().catch(() => undefined);
      }
    }
    const timer = setTimeout(() => void fetchAll(), FIRST_PAINT_MS);
    return () => {
      isHere = false;
      clearTimeout(timer);
    };
  }, [place]);
}
