import type { ComponentType } from 'react';
import { LoadingScreen } from '../components/message-screen.tsx';
import { type OnDemand, onDemand } from '../ui/on-demand.tsx';

// Everything that needs the rules, the engine or the schema. The roster paints without them.

type Load<Props> = () => Promise<ComponentType<Props>>;

const shelf = async (): Promise<void> => (await import('../store/shelf.ts')).shelfReady;
const reviews = async (): Promise<void> => (await import('../store/reviews.ts')).reviewsReady();

/** It waits for what the screen reads from storage too, so that it never suspends. */
function screen<Props extends object>(load: Load<Props>, reads = [shelf]): OnDemand<Props> {
  return onDemand(async () => (await Promise.all([load(), ...reads.map((read) => read())]))[0], <LoadingScreen />);
}

function withReviews<Props extends object>(load: Load<Props>): OnDemand<Props> {
  return screen(load, [shelf, reviews]);
}

export const CharacterGate = screen(async () => (await import('./character-gate.tsx')).CharacterGate);
export const WizardScreen = screen(async () => (await import('../features/wizard/wizard-screen.tsx')).WizardScreen);
export const SheetScreen = screen(async () => (await import('../features/sheet/sheet-screen.tsx')).SheetScreen);
export const PlayScreen = screen(async () => (await import('../features/play/play-screen.tsx')).PlayScreen);
export const TimelineScreen = screen(
  async () => (await import('../features/timeline/timeline-screen.tsx')).TimelineScreen,
);
export const StartScreen = screen(async () => (await import('../features/start/start-screen.tsx')).StartScreen);
export const SharedScreen = screen(async () => (await import('../features/shared/shared-screen.tsx')).SharedScreen);
export const CompendiumScreen = screen(
  async () => (await import('../features/compendium/compendium-screen.tsx')).CompendiumScreen,
);
export const CreditsScreen = screen(async () => (await import('../features/credits/credits-screen.tsx')).CreditsScreen);
export const CampaignsScreen = screen(
  async () => (await import('../features/campaigns/campaigns-screen.tsx')).CampaignsScreen,
);
export const HomebrewScreen = screen(
  async () => (await import('../features/homebrew/homebrew-screen.tsx')).HomebrewScreen,
);
export const ModulesScreen = screen(
  async () => (await import('../features/optional-modules/modules-screen.tsx')).ModulesScreen,
);
export const ReviewScreen = withReviews(
  async () => (await import('../features/review/review-screen.tsx')).ReviewScreen,
);
export const PartyScreen = withReviews(async () => (await import('../features/review/party-screen.tsx')).PartyScreen);
export const EncounterScreen = withReviews(
  async () => (await import('../features/encounter/encounter-screen.tsx')).EncounterScreen,
);
export const SearchDialog = onDemand(
  async () => (await import('../features/compendium/search-dialog.tsx')).SearchDialog,
);
