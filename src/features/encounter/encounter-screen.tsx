import type { ReactElement } from 'react';
import { modulesFor } from '../../character/own-rules.ts';
import { DeskFrame } from '../../components/desk-frame.tsx';
import { DeskHeading, Unopened } from '../../components/desk-parts.tsx';
import { useModules } from '../../store/use-rules.ts';
import { discardEncounter, useEncounter } from './store.ts';
import { Tracker } from './tracker.tsx';

export function EncounterScreen(): ReactElement {
  const live = useEncounter();
  useModules('data' in live ? live.data.fighters.flatMap(({ character }) => modulesFor(character)) : []);
  return (
    <DeskFrame tab="Encounter">
      {'data' in live && <Tracker encounter={live.data} />}
      {'unreadable' in live && (
        <>
          <DeskHeading title="Encounter" about="Remove this one to start afresh." />
          <Unopened
            what="This encounter"
            why={live.unreadable}
            raw={live.raw}
            fileName="Rescued encounter"
            onRemove={discardEncounter}
          />
        </>
      )}
    </DeskFrame>
  );
}
