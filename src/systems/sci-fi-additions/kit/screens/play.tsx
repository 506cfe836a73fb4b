import type { ReactElement } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Card } from '#sheet/screens/card.tsx';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { shieldsOf } from '#systems/sci-fi-additions/kit/shields.ts';
import { HealthCard } from './health-card.tsx';
import { LinkCheck } from './link-check.tsx';
import { LockCard } from './lock-card.tsx';
import { ShieldCard } from './shield-card.tsx';

export function ShieldCards({ fighter }: InPlay): ReactElement[] {
  return shieldsOf(fighter).map((shield) => <ShieldCard key={shield.rule.key} fighter={fighter} shield={shield} />);
}

/** One column of the play sheet's grid. */
export function KitInPlay({ fighter }: InPlay): ReactElement {
  return (
    <div className="space-y-3">
      <HealthCard fighter={fighter} />
      <ShieldCards fighter={fighter} />
      <LockCard fighter={fighter} />
      <Card title="Communications" note={<Citation ruling="S12" />}>
        <Fold title="Check a link">
          <LinkCheck />
        </Fold>
      </Card>
    </div>
  );
}
