import type { ReactElement } from 'react';
import { ActionBar } from '#play/screens/action-bar.tsx';
import { Attacks } from '#play/screens/combat-cards.tsx';
import { LogCard } from '#play/screens/log-card.tsx';
import type { PageProps } from '#play/screens/parts.ts';
import { liveMachine } from '#systems/machines/play/hosting.ts';
import { Bridge } from './bridge.tsx';

/** The bridge of a ship whose state lies in its owner's play record. */
export function BridgePage({ fighter, id, record, onUndo }: PageProps): ReactElement {
  const ship = liveMachine(fighter, id)!;
  return (
    <>
      <main className="mx-auto w-full max-w-352 flex-1 space-y-3 p-3 sm:px-6 lg:pt-4">
        <h2 className="sr-only">Bridge</h2>
        <Attacks fighter={ship}>
          <Bridge ship={ship} />
        </Attacks>
        <LogCard fighter={fighter} log={record.log} />
      </main>
      <ActionBar fighter={fighter} machine={ship} last={record.undo?.[0]?.text} onUndo={onUndo} />
    </>
  );
}
