import { commands } from '#play/command.ts';
import type { PoolMove } from '#play/pool.ts';
import { startRunning } from '#systems/technomancy/running.ts';
import { choicesIn, handlersFor } from '#systems/technomancy/stored.ts';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { formsOf, heldBy } from './held.ts';
import type { Rolled } from './tasks.ts';
import { oneUse, payDrain, readinessOf, setInUse, spendAmmunition, takesText } from './use.ts';

const onTechnique = handlersFor(({ rules, sheet }, key) =>
  heldBy(rules, choicesIn(sheet)).find((one) => one.key === key),
);

export const techniquePlay = commands('technique', {
  /** Of the form that `branch` makes, or else of the plain one. */
  use: onTechnique((fighter, draft, held, branch?: string, isAttack?: boolean) => {
    const form = formsOf(held, technomancerOf(fighter)).find((one) => one.branch?.id === branch);
    return form && oneUse(fighter, draft, form, readinessOf(fighter, held), { isAttack });
  }),
  /** Logs a roll and starts what it started. One that is a use of the technique takes its drain. */
  record: onTechnique((fighter, draft, held, { text, starts }: Rolled, isUse?: boolean) => {
    const readiness = readinessOf(fighter, held);
    const taken = isUse && takesText(readiness);
    if (starts) startRunning(draft, starts);
    if (isUse && readiness.drain > 0) payDrain(fighter, draft, readiness.drain);
    return taken ? `${text} It drains ${taken}.` : text;
  }),
  setDrain: onTechnique((_, draft, held, drain: number) => setInUse(draft, held, 'drain', drain)),
  moveAmmunition: onTechnique((_, draft, held, move: PoolMove) => spendAmmunition(draft, held, move)),
});
