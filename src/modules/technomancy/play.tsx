import type { ReactElement } from 'react';
import type { LiveFighter } from '../../store/fighter.ts';
import { DevicesInPlay } from './devices/screens/play.tsx';
import { DronesInPlay } from './drones/screens/play.tsx';
import { TechniquesInPlay } from './techniques/screens/play.tsx';

export function Play({ fighter }: { fighter: LiveFighter }): ReactElement {
  return (
    <>
      <TechniquesInPlay fighter={fighter} />
      <DevicesInPlay fighter={fighter} />
      <DronesInPlay fighter={fighter} />
    </>
  );
}
