import { Gift, Plus, Settings, Swords } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { useShelf } from '#documents/screens/use-rules.ts';
import { awards, awardsOn } from '#gm/awards/awards.ts';
import { AwardsCard } from '#gm/awards/screens/awards-card.tsx';
import { chooseCampaign } from '#gm/campaigns/desk-campaign.ts';
import { Joined } from '#gm/campaigns/screens/campaign-page.tsx';
import { useDeskCampaign, useOwnCampaigns } from '#gm/campaigns/screens/use-campaigns.ts';
import { games, homes, keptOn, npcs } from '#gm/home/documents.ts';
import { CastCard } from '#gm/home/screens/cast-card.tsx';
import { FirstSteps } from '#gm/home/screens/first-steps.tsx';
import { type GameEvent, GamesCard } from '#gm/home/screens/games-card.tsx';
import { HangarCard } from '#gm/home/screens/hangar-card.tsx';
import { HomeCard } from '#gm/home/screens/home-card.tsx';
import { NotesAndPurse, Strays } from '#gm/home/screens/notes-and-purse.tsx';
import { ShareDocument } from '#gm/homebrew/screens/share-document.tsx';
import { isInParty, rivalOf } from '#gm/review/reviews.ts';
import { useDesk } from '#gm/review/screens/use-desk.ts';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { DeskHeading } from '#gm/screens/desk-parts.tsx';
import { encounterName, type Filed } from '#play/encounter/filing.ts';
import { addressOf, newEncounter } from '#play/encounter/screens/actions.ts';
import { EncounterList } from '#play/encounter/screens/encounter-list.tsx';
import { CarriedByMachine } from '#play/encounter/screens/carried.tsx';
import { useEncounters } from '#play/encounter/screens/use-encounters.ts';
import { encounters } from '#play/encounter/store.ts';
import { wounds } from '#play/encounter/wounds/store.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { AddToEncounter } from './add-to-encounter.tsx';
import { PartyCard } from './party-card.tsx';

export function homeReady(): Promise<unknown> {
  return Promise.all([homes, npcs, games, awards, encounters, wounds].map(({ ready }) => ready()));
}

function useEvents(deskId: string, fights: Filed[]): GameEvent[] {
  const given = awardsOn(deskId, useDocuments(awards)).filter(({ record }) => record.withdrawnAt === undefined);
  return [
    ...fights
      .filter(({ data }) => data.stage === 'ended')
      .map(({ id, data, updatedAt }): GameEvent => {
        return {
          id,
          at: data.endedAt ?? updatedAt,
          kind: 'Encounter',
          name: encounterName(data),
          Glyph: Swords,
          href: addressOf(id),
        };
      }),
    ...given.map(({ id, record: { at, award } }): GameEvent => ({
      id,
      at,
      kind: 'Award',
      name: award.name,
      Glyph: Gift,
    })),
  ];
}

function Home(): ReactElement {
  const [, navigate] = useLocation();
  const desk = useDesk();
  const { deskId, campaign, cases } = desk;
  const people = cases.filter((one) => !one.sheet.standalone && !rivalOf(one, cases));
  const party = people.filter((one) => isInParty(one, cases));
  const fights = useEncounters();
  const played = keptOn(desk, useDocuments(games));
  const hasAwards = useDocuments(awards).length > 0;
  const events = useEvents(deskId, fights);

  function prepare(): void {
    const id = newEncounter(campaign?.id);
    if (id) navigate(addressOf(id));
  }
  return (
    <>
      {played.length + events.length === 0 && (
        <FirstSteps campaignId={campaign?.id} hasParty={party.length > 0} hasEncounter={fights.length > 0} />
      )}
      <div className="grid items-start gap-3 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="@container min-w-0 space-y-3">
          <PartyCard party={party} others={people.length - party.length} />
          <HomeCard
            title="Prepared encounters"
            empty={
              fights.every(({ data }) => data.stage === 'ended') &&
              'None is prepared. Pick foes ahead of the game, and see how the party would fare.'
            }
            actions={
              <Button size="sm" onClick={prepare}>
                <Plus /> New encounter
              </Button>
            }
          >
            <EncounterList only={['running', 'prepared']} />
          </HomeCard>
          <CastCard beside={(member) => <AddToEncounter member={member} />} />
          <GamesCard deskId={deskId} played={played} events={events} />
        </div>
        <div className="min-w-0 space-y-3">
          <NotesAndPurse />
          {(party.length > 0 || hasAwards) && <AwardsCard />}
          <HangarCard desk={desk} Damage={CarriedByMachine} />
        </div>
      </div>
      <Strays />
    </>
  );
}

function OpenDesk(): ReactElement {
  const { deskId, campaign } = useDeskCampaign();
  const own = useOwnCampaigns();
  const joined = campaign && !own.includes(campaign.id) ? campaign : undefined;
  const about = campaign
    ? 'Only you see this page. Players get what is in its settings.'
    : 'No campaign, and no house rules. Only you see this page.';
  return (
    <DeskFrame tab="campaigns" title={campaign?.name}>
      <DeskHeading title={campaign?.name ?? 'The book alone'} about={joined ? 'You play in this campaign.' : about}>
        <CampaignChoice />
        <Link href="/campaigns" className={buttonClass()}>
          All campaigns
        </Link>
        {campaign && !joined && (
          <>
            <Link href={`/campaigns/${deskId}`} className={buttonClass()} title="House rules, homebrew and modules">
              <Settings /> Settings
            </Link>
            <ShareDocument shared={campaign} />
          </>
        )}
        {joined && (
          <Link href={`/start/for/${deskId}`} className={buttonClass({ variant: 'primary' })}>
            Build a character
          </Link>
        )}
      </DeskHeading>
      {joined ? <Joined campaign={joined} /> : <Home key={deskId} />}
    </DeskFrame>
  );
}

/** The address of one campaign's home opens its desk. */
function Opening({ id }: { id: string }): undefined {
  const [, navigate] = useLocation();
  const isHere = useShelf().campaigns.some((one) => one.id === id);
  useEffect(() => {
    if (isHere) chooseCampaign(id);
    navigate(isHere ? '/campaign' : `/campaigns/${id}`, { replace: true });
  }, [id, isHere, navigate]);
}

export function HomeScreen({ id }: { id?: string }): ReactElement {
  return id ? <Opening id={id} /> : <OpenDesk />;
}
