import { lazy } from 'react';

// Everything that needs the rules, the engine or the schema. The roster paints without them.
const load = {
  gate: () => import('./character-gate.tsx'),
  campaigns: () => import('../features/campaigns/campaigns-screen.tsx'),
  wizard: () => import('../features/wizard/wizard-screen.tsx'),
  library: () => import('../store/library.ts'),
  sheet: () => import('../features/sheet/sheet-screen.tsx'),
  play: () => import('../features/play/play-screen.tsx'),
  timeline: () => import('../features/timeline/timeline-screen.tsx'),
  start: () => import('../features/start/start-screen.tsx'),
  review: () => import('../features/review/review-screen.tsx'),
  party: () => import('../features/review/party-screen.tsx'),
  encounter: () => import('../features/encounter/encounter-screen.tsx'),
  homebrew: () => import('../features/homebrew/homebrew-screen.tsx'),
  modules: () => import('../features/optional-modules/modules-screen.tsx'),
  shared: () => import('../features/shared/shared-screen.tsx'),
  compendium: () => import('../features/compendium/compendium-screen.tsx'),
  search: () => import('../features/compendium/search-dialog.tsx'),
  credits: () => import('../features/credits/credits-screen.tsx'),
};

export const CharacterGate = lazy(async () => ({ default: (await load.gate()).CharacterGate }));
export const CampaignsScreen = lazy(async () => ({ default: (await load.campaigns()).CampaignsScreen }));
export const WizardScreen = lazy(async () => ({ default: (await load.wizard()).WizardScreen }));
export const SheetScreen = lazy(async () => ({ default: (await load.sheet()).SheetScreen }));
export const PlayScreen = lazy(async () => ({ default: (await load.play()).PlayScreen }));
export const TimelineScreen = lazy(async () => ({ default: (await load.timeline()).TimelineScreen }));
export const StartScreen = lazy(async () => ({ default: (await load.start()).StartScreen }));
export const ReviewScreen = lazy(async () => ({ default: (await load.review()).ReviewScreen }));
export const PartyScreen = lazy(async () => ({ default: (await load.party()).PartyScreen }));
export const EncounterScreen = lazy(async () => ({ default: (await load.encounter()).EncounterScreen }));
export const HomebrewScreen = lazy(async () => ({ default: (await load.homebrew()).HomebrewScreen }));
export const ModulesScreen = lazy(async () => ({ default: (await load.modules()).ModulesScreen }));
export const SharedScreen = lazy(async () => ({ default: (await load.shared()).SharedScreen }));
export const CompendiumScreen = lazy(async () => ({ default: (await load.compendium()).CompendiumScreen }));
export const SearchDialog = lazy(async () => ({ default: (await load.search()).SearchDialog }));
export const CreditsScreen = lazy(async () => ({ default: (await load.credits()).CreditsScreen }));

const FIRST_PAINT_MS = 300;

export function prefetchWhenIdle(): void {
  // A failure here is met again, and explained, when the screen is asked for.
  const prefetch = (): void => void Promise.allSettled(Object.values(load).map((chunk) => chunk()));
  // The page also idles while the roster waits for storage, hence the delay. Safari has no idle callback.
  setTimeout(
    () => (typeof requestIdleCallback === 'function' ? requestIdleCallback(prefetch) : prefetch()),
    FIRST_PAINT_MS,
  );
}
