import type { LiveFighter } from '#play/live-fighter.ts';
import type { Result } from '#systems/technomancy/procedure.ts';
import { startRunning } from '#systems/technomancy/running.ts';
import type { Held } from '#systems/technomancy/techniques/held.ts';
import type { Form } from '#systems/technomancy/techniques/stats.ts';
import { payDrain, readinessOf, takesText } from '#systems/technomancy/techniques/use.ts';

/** One technique on the play sheet. */
export interface InPlay {
  fighter: LiveFighter;

  held: Held;
  forms: Form[];
}

/** Logs a roll and starts what it started. One that is a use of the technique takes its drain. */
export function record({ fighter, held }: InPlay, { text, starts }: Result, isUse = false): void {
  const readiness = readinessOf(fighter, held);
  const taken = isUse && takesText(readiness);
  fighter.change(
    (draft) => {
      if (starts) startRunning(draft, starts);
      if (taken) payDrain(fighter, draft, readiness.drain);
    },
    taken ? `${text} It drains ${taken}.` : text,
  );
}
