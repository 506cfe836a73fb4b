import type { ReactElement } from 'react';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { ExposureCard } from './exposure-card.tsx';
import { GunsCard } from './guns-card.tsx';
import { RadiationCard } from './radiation-card.tsx';
import { VacuumCard } from './vacuum-card.tsx';

/** Two columns of the play sheet's grid. */
export function ExposureInPlay({ fighter }: InPlay): ReactElement {
  return (
    <>
      <div className="space-y-3">
        <ExposureCard fighter={fighter} />
        <RadiationCard fighter={fighter} />
      </div>
      <div className="space-y-3">
        <VacuumCard fighter={fighter} />
        <GunsCard fighter={fighter} />
      </div>
    </>
  );
}
