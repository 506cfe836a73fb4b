import type { ReactElement } from 'react';
import type { LiveFighter } from '../../store/fighter.ts';
import { ComputersInPlay } from './computers/screens/play.tsx';
import { ExposureInPlay } from './exposure/screens/play.tsx';
import { KitInPlay } from './kit/screens/play.tsx';

export function Play({ fighter }: { fighter: LiveFighter }): ReactElement {
  return (
    <>
      <KitInPlay fighter={fighter} />
      <ExposureInPlay fighter={fighter} />
      <ComputersInPlay fighter={fighter} />
    </>
  );
}
