import type { LiveFighter } from '../../../../store/fighter.ts';
import type { Result } from '../../procedure.ts';
import { startRunning } from '../../running.ts';
import type { Choices } from '../../schema.ts';
import type { Held } from '../held.ts';
import type { Form } from '../stats.ts';
import { payDrain, readinessOf, takesText } from '../use.ts';

/** One technique on the play sheet. */
export interface InPlay {
  fighter: LiveFighter;
  choices: Choices;
  held: Held;
  forms: Form[];
}

/** Logs a roll and starts what it started. One that is a use of the technique takes its drain. */
export function record({ fighter, choices, held }: InPlay, { text, starts }: Result, isUse = false): void {
  const readiness = readinessOf(fighter, choices, held);
  const taken = isUse && takesText(readiness);
  fighter.change(
    (draft) => {
      if (starts) startRunning(draft, starts);
      if (taken) payDrain(fighter, draft, readiness.drain);
    },
    taken ? `${text} It drains ${taken}.` : text,
  );
}
