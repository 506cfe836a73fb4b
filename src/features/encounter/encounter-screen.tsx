import type { ReactElement } from 'react';
import { modulesFor } from '../../character/own-rules.ts';
import { DeskFrame } from '../../components/desk-frame.tsx';
import { DeskHeading, Unopened } from '../../components/desk-parts.tsx';
import { useModules } from '../../store/use-rules.ts';
import { toast } from '../../ui/toast.tsx';
import { discardEncounter, useEncounter } from './store.ts';
import { Tracker } from './tracker.tsx';

async function discard(): Promise<void> {
  const putBack = await discardEncounter();
  toast('Removed the encounter.', { action: { label: 'Undo', onClick: () => void putBack() } });
}

export function EncounterScreen(): ReactElement {
  const live = useEncounter();
  useModules(live && 'data' in live ? live.data.fighters.flatMap(({ character }) => modulesFor(character)) : []);
  return (
    <DeskFrame tab="Encounter">
      {live && 'data' in live && <Tracker encounter={live.data} />}
      {live && 'unreadable' in live && (
        <>
          <DeskHeading title="Encounter" about="Remove this one to start afresh." />
          <Unopened
            what="This encounter"
            why={live.unreadable}
            raw={live.raw}
            fileName="Rescued encounter"
            onRemove={() => void discard().catch(() => toast('Not removed: this browser’s storage is blocked.'))}
          />
        </>
      )}
    </DeskFrame>
  );
}
