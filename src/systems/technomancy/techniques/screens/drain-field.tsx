import type { ReactElement } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { readinessOf, setInUse, takesText } from '#systems/technomancy/techniques/use.ts';
import type { InPlay } from './in-play.ts';

export function DrainField({ fighter, held }: InPlay): ReactElement {
  const { name } = held.technique;
  const readiness = readinessOf(fighter, held);
  const taken = takesText(readiness);
  return (
    <div className="flex items-center gap-3">
      <p className="min-w-0 flex-1 text-xs text-muted">
        {taken ? `Drain: a use takes ${taken}` : 'Drain, if your GM sets one'} <Citation ruling="T52" />
      </p>
      <Stepper
        label={`${name}, drain`}
        size="sm"
        value={readiness.drain}
        onChange={(drain) => fighter.change((draft) => setInUse(draft, held, 'drain', drain))}
      />
    </div>
  );
}
