import type { ReactElement, ReactNode } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Procedure } from '#play/procedure.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Citation } from '#sheet/screens/citation.tsx';
import { techniquePlay } from '#systems/technomancy/techniques/commands.ts';
import type { Held } from '#systems/technomancy/techniques/held.ts';
import { type Form, numeral } from '#systems/technomancy/techniques/stats.ts';
import type { Rolled } from '#systems/technomancy/techniques/tasks.ts';
import { readinessOf, takesText } from '#systems/technomancy/techniques/use.ts';
import { Stepper } from '#ui/stepper.tsx';

/** One technique on the play sheet. */
export interface Practised {
  fighter: LiveFighter;
  held: Held;
  forms: Form[];
}

export interface RollProps extends Practised {
  name: string;
  procedure: Procedure<Rolled>;
  /** It takes the technique's drain. */
  isUse?: boolean;
}

/** A roll that is logged, and starts what it starts. */
export function Roll({ fighter, held, name, procedure, isUse }: RollProps): ReactElement {
  const onResult = (rolled: Rolled): void => fighter.send(techniquePlay.record(held.key, rolled, isUse));
  return <RollPanel name={name} procedure={procedure} onResult={onResult} />;
}

export function TechniqueFrame({ held, children }: { held: Held; children: ReactNode }): ReactElement {
  return (
    <Card title={held.technique.name} note={`Level ${numeral(held.level)}`}>
      <div className="space-y-2.5">{children}</div>
    </Card>
  );
}

/** What is seldom needed, after a sentence `about` it. */
export function Aside({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Fold title={title}>
      <div className="space-y-2">
        {about && <p className="text-xs text-muted">{about}</p>}
        {children}
      </div>
    </Fold>
  );
}

export function DrainField({ fighter, held }: Practised): ReactElement {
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
        onChange={(drain) => fighter.send(techniquePlay.setDrain(held.key, drain))}
      />
    </div>
  );
}
