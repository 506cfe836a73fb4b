import type { PlayHooks } from '#play/hooks.ts';
import { advanced, standingsOf, typedChase } from './chase.ts';

export const chaseHooks: PlayHooks = {
  /** A play sheet's chase. An encounter moves all its ships at once, in `moving.ts`. */
  passTime(ship, draft, span) {
    const state = draft.ship?.chase;
    if (!state) return [];
    const chase = typedChase(ship);
    if (span.isRest || state.hasFolded) delete draft.ship!.chase;
    if (!chase || !draft.ship!.chase) return [];
    const { secondsIn } = ship.rules.tables;
    const next = advanced(chase, (span.count * secondsIn[span.period]) / secondsIn.round);
    state.at = next.quarry.at;
    for (const [index, one] of state.pursuers!.entries()) one.at = next.pursuers[index]!.at;
    return [{ label: standingsOf(next), amount: 0 }];
  },
};
