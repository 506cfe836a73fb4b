import { type ReactElement, type ReactNode, useState } from 'react';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { DeskHeading, EmptyTab, Unopened } from '#gm/screens/desk-parts.tsx';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { useModules } from '#documents/screens/use-rules.ts';
import { modulesAmong } from '#play/encounter/builds.ts';
import { EncounterChoice, FightsElsewhere } from './encounter-choice.tsx';
import { encountersOn, type Filed } from '#play/encounter/filing.ts';
import { encounters } from '#play/encounter/store.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { Flag, Swords, UserPlus } from 'lucide-react';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { Button } from '#ui/button.tsx';
import { AddParty } from './add-party.tsx';
import { cast } from '#play/encounter/cast.ts';
import { OpponentsDialog } from './opponents-dialog.tsx';
import { Tracker } from './tracker.tsx';
import { useFight } from './use-fight.ts';

/** `children` go under the heading. */
function EncounterPage({ filed, children }: { filed: Filed; children: ReactNode }): ReactElement {
  const fight = useFight(filed);
  const { encounter, fighters, act, recruit } = fight;
  const { log = [] } = encounter;
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <DeskHeading title="Encounter" about="One fight, turn by turn.">
        <CampaignChoice />
        {fighters.length + log.length > 0 && (
          <Button variant="ghost" className="max-sm:order-1" onClick={() => act(cast.end())}>
            <Flag /> End the encounter
          </Button>
        )}
        <AddParty encounter={encounter} onRecruit={recruit} />
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> Add opponents
        </Button>
      </DeskHeading>
      {children}
      <Tracker
        fight={fight}
        ifEmpty={
          <EmptyTab Glyph={Swords} title="Nobody is fighting yet">
            Add the party and their opponents to run a fight. Everyone joins as a copy, so nothing that happens here
            changes a character.
          </EmptyTab>
        }
      />
      {isAdding && <OpponentsDialog onRecruit={recruit} onClose={() => setAdding(false)} />}
    </>
  );
}

export function EncounterScreen(): ReactElement {
  const { campaign, campaigns } = useDeskCampaign();
  const all = useDocuments(encounters);
  const here = encountersOn(campaign?.id, all, campaigns);
  const [chosen, choose] = useState<string>();
  const shown = here.find(({ id }) => id === chosen) ?? here[0]!;
  const { id, data, updatedAt } = shown;
  useModules(modulesAmong(data.fighters));
  // It stays on show, whichever another tab plays last.
  if (id !== chosen && updatedAt !== undefined) choose(id);
  return (
    <DeskFrame tab="encounter">
      <EncounterPage key={id} filed={shown}>
        {all.map(
          (one) =>
            'unreadable' in one && (
              <Unopened
                key={one.id}
                what="An encounter"
                {...one}
                kind="encounter"
                onRemove={() => void removeDocuments([['encounter', one.id]], 'Removed the encounter.')}
              />
            ),
        )}
        {here.length > 1 && <EncounterChoice here={here} shown={shown} onChoose={choose} />}
        {data.fighters.length === 0 && <FightsElsewhere here={here} />}
      </EncounterPage>
    </DeskFrame>
  );
}
