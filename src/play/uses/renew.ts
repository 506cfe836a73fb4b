import type { Span } from '#play/time.ts';
import type { Vitals } from '#play/vitals.ts';

/** Spent uses come back with time. */
export function renewUses(draft: Vitals, { isRest, active }: Span, rounds: number): void {
  if (!draft.uses) return;
  for (const [key, state] of Object.entries(draft.uses)) {
    if (state.wait !== undefined) state.wait -= rounds;
    const isDue = state.until ? isRest && (state.until === 'fight' || !active) : (state.wait ?? 1) <= 0;
    if (!isDue) continue;
    for (const field of ['spent', 'wait', 'until'] as const) delete state[field];
    if (Object.keys(state).length === 0) delete draft.uses[key];
  }
}
