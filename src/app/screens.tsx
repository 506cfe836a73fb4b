import type { ComponentType } from 'react';
import { LoadingScreen } from '#documents/screens/message-screen.tsx';
import { type OnDemand, onDemand } from '#ui/on-demand.tsx';

// Everything that needs the rules, the engine or the schema. The roster paints without them.

type Load<Props> = () => Promise<ComponentType<Props>>;

const shelf = async (): Promise<void> => (await import('#documents/shelf.ts')).shelfReady;
const reviews = async (): Promise<void> => (await import('#gm/review/reviews.ts')).reviewsReady();

/** It waits for what the screen reads from storage too, so that it never suspends. */
function screen<Props extends object>(load: Load<Props>, reads = [shelf]): OnDemand<Props> {
  return onDemand(async () => (await Promise.all([load(), ...reads.map((read) => read())]))[0], <LoadingScreen />);
}

function withReviews<Props extends object>(load: Load<Props>): OnDemand<Props> {
  return screen(load, [shelf, reviews]);
}

export const CharacterGate = screen(async () => (await import('./character-gate.tsx')).CharacterGate);
export const WizardScreen = screen(async () => (await import('./wizard.tsx')).Wizard);
export const SheetScreen = screen(
  async () => (await import('#builder/screens/sheet-page/sheet-screen.tsx')).SheetScreen,
);
export const PlayScreen = screen(async () => (await import('#play/screens/play-screen.tsx')).PlayScreen);
export const TimelineScreen = screen(
  async () => (await import('#builder/screens/timeline/timeline-screen.tsx')).TimelineScreen,
);
export const GridScreen = screen(async () => (await import('#builder/screens/grid/grid-screen.tsx')).GridScreen);
export const BestiaryScreen = screen(
  async () => (await import('#play/encounter/screens/bestiary-tab.tsx')).BestiaryTab,
);
export const StartScreen = screen(async () => (await import('#roster/screens/start/start-screen.tsx')).StartScreen);
export const SharedScreen = screen(async () => (await import('#roster/screens/links/shared-screen.tsx')).SharedScreen);
export const CompareScreen = screen(
  async () => (await import('#roster/screens/compare/compare-screen.tsx')).CompareScreen,
);
export const CompendiumScreen = screen(
  async () => (await import('#compendium/screens/compendium-screen.tsx')).CompendiumScreen,
);
export const CreditsScreen = screen(async () => (await import('./credits-screen.tsx')).CreditsScreen);
export const HomeScreen = withReviews(async () => {
  const home = await import('#play/home/screens/home-screen.tsx');
  await home.homeReady();
  return home.HomeScreen;
});
export const CampaignsScreen = screen(
  async () => (await import('#gm/campaigns/screens/campaigns-screen.tsx')).CampaignsScreen,
);
export const HomebrewScreen = screen(
  async () => (await import('#gm/homebrew/screens/homebrew-screen.tsx')).HomebrewScreen,
);
export const ModulesScreen = screen(async () => (await import('#gm/screens/modules-screen.tsx')).ModulesScreen);
export const ReviewScreen = withReviews(
  async () => (await import('#gm/review/screens/review-screen.tsx')).ReviewScreen,
);
export const PartyScreen = withReviews(async () => (await import('#gm/review/screens/party-screen.tsx')).PartyScreen);
export const EncounterScreen = withReviews(
  async () => (await import('#play/encounter/screens/encounter-screen.tsx')).EncounterScreen,
);
export const LatestEncounter = withReviews(
  async () => (await import('#play/encounter/screens/encounter-screen.tsx')).LatestEncounter,
);
export const SearchDialog = onDemand(async () => (await import('#compendium/screens/search-dialog.tsx')).SearchDialog);
