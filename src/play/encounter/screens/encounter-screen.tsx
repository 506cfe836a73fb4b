import { Plus, Swords } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { oneLine } from '#core/rules/format.ts';
import { readable, type Unreadable } from '#documents/collection.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { BOOK, chooseCampaign } from '#gm/campaigns/desk-campaign.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { DeskHeading, EmptyTab, Unopened } from '#gm/screens/desk-parts.tsx';
import { deskOf, encounterName } from '#play/encounter/filing.ts';
import { stages } from '#play/encounter/stages.ts';
import { encounters } from '#play/encounter/store.ts';
import { wounds } from '#play/encounter/wounds/store.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { addressOf, newEncounter, sendTo } from './actions.ts';
import { EncounterList } from './encounter-list.tsx';
import { EncounterPage } from './encounter-page.tsx';
import { PartyCard } from './party-card.tsx';
import { useEncounters } from './use-encounters.ts';
import { recruitOf, useMembers } from './use-members.ts';

const STAGES = [
  ['running', 'Running'],
  ['prepared', 'Prepared'],
  ['ended', 'Ended'],
] as const;

const DAMAGED = {
  encounter: { what: 'An encounter', removed: 'Removed the encounter.' },
  wounds: { what: 'A record of someone’s wounds', removed: 'Removed the record of wounds.' },
};

function Damaged({
  kind,
  entries,
}: {
  kind: keyof typeof DAMAGED;
  entries: (Unreadable | { data: unknown })[];
}): ReactElement[] {
  const { what, removed } = DAMAGED[kind];
  return entries
    .filter((one) => 'unreadable' in one)
    .map((one) => (
      <Unopened
        key={one.id}
        {...{ ...one, kind, what }}
        onRemove={() => void removeDocuments([[kind, one.id]], removed)}
      />
    ));
}

/** So that a fight on another desk is not taken for lost. */
function FightsElsewhere(): ReactElement[] {
  const { campaigns, deskId } = useDeskCampaign();
  const running = readable(useDocuments(encounters)).filter(
    ({ data }) => data.stage === 'running' && data.fighters.length > 0,
  );
  return [...campaigns, { id: BOOK, name: 'the book alone' }]
    .filter(({ id }) => id !== deskId && running.some(({ data }) => (deskOf(data, campaigns) ?? BOOK) === id))
    .map(({ id, name }) => (
      <Notice key={id} tone="hint">
        There is a fight under {oneLine(name)}.{' '}
        <button type="button" className="link font-medium" onClick={() => chooseCampaign(id)}>
          Go to it
        </button>
      </Notice>
    ));
}

function Overview({ onFightNow }: { onFightNow: (id: string) => void }): ReactElement {
  const [, navigate] = useLocation();
  const { campaign } = useDeskCampaign();
  const [here, members] = [useEncounters(), useMembers()];
  function begin(isNow: boolean): void {
    const id = newEncounter(campaign?.id);
    if (!id) return;
    if (isNow && sendTo(id, stages.start(members.map((one) => recruitOf(one))))) onFightNow(id);
    navigate(addressOf(id));
  }
  return (
    <>
      <DeskHeading title="Encounters" about="Prepare fights ahead, or start one now.">
        <CampaignChoice />
        <Button className="max-sm:min-h-11" onClick={() => begin(true)}>
          <Swords /> Fight now
        </Button>
        <Button variant="primary" className="max-sm:min-h-11" onClick={() => begin(false)}>
          <Plus /> New encounter
        </Button>
      </DeskHeading>
      <Damaged kind="encounter" entries={useDocuments(encounters)} />
      <Damaged kind="wounds" entries={useDocuments(wounds)} />
      <FightsElsewhere />
      <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="min-w-0 space-y-4">
          {here.length === 0 && (
            <EmptyTab Glyph={Swords} title="No encounters yet">
              New encounter keeps foes, notes and loot for the day that you need them. Fight now brings in the party and
              asks whom they face.
            </EmptyTab>
          )}
          {STAGES.filter(([stage]) => here.some(({ data }) => data.stage === stage)).map(([stage, title]) => (
            <section key={stage} aria-label={title}>
              <h2 className="eyebrow mb-2">{title}</h2>
              <EncounterList only={[stage]} />
            </section>
          ))}
        </div>
        <PartyCard />
      </div>
    </>
  );
}

/** The address from when a desk had one encounter leads to the fight that was played last, or else to the list. */
export function LatestEncounter(): ReactElement {
  const running = useEncounters().find(({ data }) => data.stage === 'running' && data.fighters.length > 0);
  return <Redirect replace to={running ? addressOf(running.id) : '/encounters'} />;
}

export function EncounterScreen({ id }: { id?: string }): ReactElement {
  const { campaigns, deskId } = useDeskCampaign();
  const found = useDocuments(encounters).find((one) => one.id === id);
  const filed = found && 'data' in found ? found : undefined;
  const [addingTo, setAddingTo] = useState<string>();
  // Its party, rules and awards are those of its own desk.
  const desk = filed && (deskOf(filed.data, campaigns) ?? BOOK);
  useEffect(() => {
    if (desk && desk !== deskId) chooseCampaign(desk);
  }, [desk, deskId]);
  return (
    <DeskFrame tab="encounter" title={filed && encounterName(filed.data)}>
      {id && !found && <Notice tone="hint">That encounter is not in this browser. It may have been deleted.</Notice>}
      {!filed && <Overview onFightNow={setAddingTo} />}
      {filed && desk === deskId && (
        <EncounterPage
          key={id}
          filed={filed}
          isAdding={addingTo === id}
          onAdding={(isAdding) => setAddingTo(isAdding ? id : undefined)}
        />
      )}
    </DeskFrame>
  );
}
