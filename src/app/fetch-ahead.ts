import { useEffect } from 'react';
import { useLocation } from 'wouter';
import * as screens from './screens.tsx';

const OPENING = [screens.CharacterGate, screens.WizardScreen, screens.SheetScreen];
const DESK = [
  screens.HomeScreen,
  screens.ReviewScreen,
  screens.PartyScreen,
  screens.EncounterScreen,
  screens.CampaignsScreen,
  screens.HomebrewScreen,
  screens.ModulesScreen,
];

/** What is likely to be opened next, by the first part of the address, most likely first. */
function likelyAfter(place: string): { preload: () => Promise<unknown> }[][] {
  if (place === 'characters') return [OPENING, [screens.PlayScreen, screens.TimelineScreen]];
  if (place === '') return [OPENING, [screens.StartScreen], [screens.ReviewScreen]];
  return [['start', 'shared', 'compendium', 'credits'].includes(place) ? OPENING : DESK];
}

const PAUSE_MS = 100;

async function idle(): Promise<void> {
  await new Promise((resolve) => void setTimeout(resolve, PAUSE_MS));
  // Safari has no idle callback.
  if (typeof requestIdleCallback === 'function') await new Promise((resolve) => void requestIdleCallback(resolve));
}

/** Fetches the next screens while the player reads this one. */
export function useFetchAhead(): void {
  const place = useLocation()[0].split('/')[1] ?? '';
  useEffect(() => {
    let isHere = true;
    async function fetchAll(): Promise<void> {
      // The page also idles while a screen waits for storage, and that is not the time.
      do await idle();
      while (isHere && !document.querySelector('h1'));
      for (const batch of likelyAfter(place)) {
        await idle();
        // A failure here is met again, and explained, when the screen is asked for.
        if (isHere) await Promise.allSettled(batch.map((next) => next.preload()));
      }
    }
    void fetchAll();
    return () => void (isHere = false);
  }, [place]);
}
