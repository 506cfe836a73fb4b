import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { ComputersInPlay } from '#systems/sci-fi-additions/computers/screens/play.tsx';
import { ExposureInPlay } from '#systems/sci-fi-additions/exposure/screens/play.tsx';
import { KitInPlay } from '#systems/sci-fi-additions/kit/screens/play.tsx';

export function Play({ fighter }: { fighter: LiveFighter }): ReactElement {
  return (
    <>
      <KitInPlay fighter={fighter} />
      <ExposureInPlay fighter={fighter} />
      <ComputersInPlay fighter={fighter} />
    </>
  );
}
