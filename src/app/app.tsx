import { type ReactElement, Suspense, useEffect } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { ImportQuestion } from '#documents/screens/import/import-question.tsx';
import { KeepSafe } from '#documents/screens/keep-safe/open.tsx';
import { LoadingScreen, MessageScreen } from '#documents/screens/message-screen.tsx';
import { RosterScreen } from '#roster/screens/roster-screen.tsx';
import { Announcer } from '#ui/announcer.tsx';
import { focusContent } from '#ui/keep-focus.ts';
import type { OnDemand } from '#ui/on-demand.tsx';
import { SkipLink } from '#ui/skip-link.tsx';
import { Toasts } from '#ui/toast.tsx';
import { useArrival } from '#ui/use-arrival.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { useFetchAhead } from './fetch-ahead.ts';
import {
  BestiaryScreen,
  CampaignsScreen,
  CharacterGate,
  CompareScreen,
  CompendiumScreen,
  CreditsScreen,
  EncounterScreen,
  GridScreen,
  HomebrewScreen,
  LatestEncounter,
  HomeScreen,
  ModulesScreen,
  PartyScreen,
  PlayScreen,
  ReviewScreen,
  SharedScreen,
  SheetScreen,
  StartScreen,
  TimelineScreen,
  WizardScreen,
} from './screens.tsx';
import { SearchHost } from './search-host.tsx';

type Place = { step?: string; level?: string };

const BESIDE_WIZARD = new Map<string | undefined, OnDemand<Place>>([
  ['sheet', SheetScreen],
  ['play', PlayScreen],
  ['timeline', TimelineScreen],
  ['grid', GridScreen],
]);

/** One gate for the wizard, the sheet and the rest, so that the character stays open between them. */
function CharacterScreen({ id, ...place }: Place & { id: string }): ReactElement {
  const shown = { Screen: BESIDE_WIZARD.get(place.step) ?? WizardScreen };
  // It would otherwise be asked for only once the gate has opened.
  useEffect(() => void shown.Screen.preload().catch(() => undefined), [shown.Screen]);
  useArrival(shown.Screen);
  return (
    <CharacterGate id={id}>
      <ErrorBoundary>
        <shown.Screen {...place} />
      </ErrorBoundary>
    </CharacterGate>
  );
}

/** Their addresses change as they are used. */
const ONE_PAGE = ['/compare', '/bestiary'];

function Screens(): ReactElement {
  const [location] = useLocation();
  useFetchAhead();
  // A character's screens know better which changes of address make a new page.
  useArrival(location.startsWith('/characters/') || (ONE_PAGE.find((start) => location.startsWith(start)) ?? location));
  return (
    <Switch>
      <Route path="/" component={RosterScreen} />
      <Route<{ way?: string; campaign?: string }> path="/start/:way?/:campaign?">
        {({ way, campaign }) => <StartScreen way={way} campaignId={campaign} />}
      </Route>
      <Route<{ id?: string }> path="/campaign/:id?">{({ id }) => <HomeScreen id={id} />}</Route>
      <Route<{ id?: string }> path="/campaigns/:id?">{({ id }) => <CampaignsScreen id={id} />}</Route>
      <Route<{ id?: string; view?: string }> path="/review/:id?/:view?">
        {({ id, view }) => <ReviewScreen id={id} view={view} />}
      </Route>
      <Route<{ data?: string }> path="/shared/:data?">
        {({ data = '' }) => <SharedScreen key={data} data={data} />}
      </Route>
      <Route<{ '*'?: string }> path="/compendium/*?">
        {({ '*': address = '' }) => <CompendiumScreen address={address} />}
      </Route>
      <Route<{ '*'?: string }> path="/compare/*?">
        {({ '*': address = '' }) => <CompareScreen address={address} />}
      </Route>
      <Route path="/encounter" component={LatestEncounter} />
      <Route<{ id?: string }> path="/encounters/:id?">{({ id }) => <EncounterScreen id={id} />}</Route>
      <Route path="/party" component={PartyScreen} />
      <Route<{ pack?: string; entry?: string }> path="/homebrew/:pack?/:entry?">
        {({ pack, entry }) => <HomebrewScreen pack={pack} entry={entry} />}
      </Route>
      <Route<{ id?: string; '*'?: string }> path="/modules/:id?/*?">
        {({ id, '*': address = '' }) => <ModulesScreen id={id} address={address} />}
      </Route>
      <Route<{ '*'?: string }> path="/bestiary/*?">
        {({ '*': address = '' }) => <BestiaryScreen address={address} />}
      </Route>
      <Route path="/credits" component={CreditsScreen} />
      <Route<Place & { id: string }> path="/characters/:id/:step?/:level?">
        {({ id, step, level }) => <CharacterScreen key={id} id={id} step={step} level={level} />}
      </Route>
      <Route>
        <MessageScreen title="There is no such page">The address may be mistyped or cut short.</MessageScreen>
      </Route>
    </Switch>
  );
}

export function App(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <nav aria-label="Skip">
        <SkipLink onSkip={focusContent}>Skip to content</SkipLink>
      </nav>
      <ErrorBoundary>
        <Suspense fallback={<LoadingScreen />}>
          <Screens />
        </Suspense>
        <SearchHost />
        <KeepSafe />
      </ErrorBoundary>
      <ImportQuestion />
      <Toasts />
      <Announcer />
    </Router>
  );
}
