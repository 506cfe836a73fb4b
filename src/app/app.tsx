import { Suspense, type ReactElement } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { ImportQuestion } from '../components/import/import-question.tsx';
import { RosterScreen } from '../features/roster/roster-screen.tsx';
import { Toasts } from '../ui/toast.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import {
  CampaignsScreen,
  CharacterGate,
  CompendiumScreen,
  CreditsScreen,
  EncounterScreen,
  HomebrewScreen,
  ModulesScreen,
  PartyScreen,
  PlayScreen,
  ReviewScreen,
  SharedScreen,
  SheetScreen,
  StartScreen,
  TimelineScreen,
  WizardScreen,
} from './lazy-screens.ts';
import { SearchHost } from './search-host.tsx';
import { LoadingScreen, MessageScreen } from '../components/message-screen.tsx';

function CharacterScreen({ step, level }: { step?: string; level?: string }): ReactElement {
  if (step === 'sheet') return <SheetScreen />;
  if (step === 'play') return <PlayScreen />;
  if (step === 'timeline') return <TimelineScreen level={level} />;
  return <WizardScreen step={step} level={level} />;
}

function Screens(): ReactElement {
  return (
    <Switch>
      <Route path="/" component={RosterScreen} />
      <Route<{ way?: string; campaign?: string }> path="/start/:way?/:campaign?">
        {({ way, campaign }) => <StartScreen way={way} campaignId={campaign} />}
      </Route>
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
      <Route path="/encounter">
        <EncounterScreen />
      </Route>
      <Route path="/party">
        <PartyScreen />
      </Route>
      <Route<{ pack?: string; entry?: string }> path="/homebrew/:pack?/:entry?">
        {({ pack, entry }) => <HomebrewScreen pack={pack} entry={entry} />}
      </Route>
      <Route<{ id?: string; '*'?: string }> path="/modules/:id?/*?">
        {({ id, '*': address = '' }) => <ModulesScreen id={id} address={address} />}
      </Route>
      <Route path="/credits">
        <CreditsScreen />
      </Route>
      {/* One gate for the wizard, the sheet and the timeline, so that the character stays open between them. */}
      <Route<{ id: string; step?: string; level?: string }> path="/characters/:id/:step?/:level?">
        {({ id, step, level }) => (
          <CharacterGate key={id} id={id}>
            <Suspense fallback={<LoadingScreen />}>
              <ErrorBoundary>
                <CharacterScreen step={step} level={level} />
              </ErrorBoundary>
            </Suspense>
          </CharacterGate>
        )}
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
      <ErrorBoundary>
        <Suspense fallback={<LoadingScreen />}>
          <Screens />
        </Suspense>
        <SearchHost />
      </ErrorBoundary>
      <ImportQuestion />
      <Toasts />
    </Router>
  );
}
