import { Download, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { modulesFor } from '../../character/own-rules.ts';
import { DeskFrame } from '../../components/desk-frame.tsx';
import { downloadRaw } from '../../components/download-character.ts';
import { useModules } from '../../store/use-rules.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { discardEncounter, useEncounter } from './store.ts';
import { Tracker } from './tracker.tsx';

async function discard(): Promise<void> {
  const putBack = await discardEncounter();
  toast('Deleted the encounter.', { action: { label: 'Undo', onClick: () => void putBack() } });
}

export function EncounterScreen(): ReactElement {
  const live = useEncounter();
  useModules(live && 'data' in live ? live.data.fighters.flatMap(({ character }) => modulesFor(character)) : []);
  return (
    <DeskFrame tab="Encounter">
      {live && 'data' in live && <Tracker encounter={live.data} />}
      {live && 'unreadable' in live && (
        <>
          <h1 className="font-display text-2xl font-bold sm:text-3xl">This encounter cannot be opened</h1>
          <Notice tone="error">{live.unreadable}</Notice>
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => downloadRaw(live.raw, 'Rescued encounter')}>
              <Download /> Download it as it is
            </Button>
            <Button
              onClick={() => void discard().catch(() => toast('Not deleted: this browser’s storage is blocked.'))}
            >
              <Trash2 /> Delete it and start afresh
            </Button>
          </div>
        </>
      )}
    </DeskFrame>
  );
}
