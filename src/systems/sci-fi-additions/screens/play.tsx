import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { ComputersInPlay } from '#systems/sci-fi-additions/computers/screens/play.tsx';
import { ExposureCard } from '#systems/sci-fi-additions/exposure/screens/exposure-card.tsx';
import { GunsCard } from '#systems/sci-fi-additions/exposure/screens/guns-card.tsx';
import { RadiationCard } from '#systems/sci-fi-additions/exposure/screens/radiation-card.tsx';
import { VacuumCard } from '#systems/sci-fi-additions/exposure/screens/vacuum-card.tsx';
import { HealthCard } from '#systems/sci-fi-additions/kit/screens/health-card.tsx';
import { LinkCheck } from '#systems/sci-fi-additions/kit/screens/link-check.tsx';
import { LockCard } from '#systems/sci-fi-additions/kit/screens/lock-card.tsx';
import { ShieldCards } from '#systems/sci-fi-additions/kit/screens/shield-card.tsx';
import { spacerOf } from '#systems/sci-fi-additions/spacer.ts';

/** Three columns of the play sheet's grid, and the run. */
export function Play(props: { fighter: LiveFighter }): ReactElement {
  const fighter = spacerOf(props.fighter);
  return (
    <>
      <div className="space-y-3">
        <HealthCard fighter={fighter} />
        <ShieldCards fighter={fighter} />
        <LockCard fighter={fighter} />
        <Card title="Communications" rulings={['S12']}>
          <Fold title="Check a link">
            <LinkCheck sheet={fighter.sheet} />
          </Fold>
        </Card>
      </div>
      <div className="space-y-3">
        <ExposureCard fighter={fighter} />
        <RadiationCard fighter={fighter} />
      </div>
      <div className="space-y-3">
        <VacuumCard fighter={fighter} />
        <GunsCard fighter={fighter} />
      </div>
      <ComputersInPlay fighter={fighter} />
    </>
  );
}
