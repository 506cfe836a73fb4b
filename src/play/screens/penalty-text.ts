import type { Condition } from '#play/vitals.ts';
import { conditionLines, type Fighter } from '#play/standing.ts';
import { signed } from '#core/rules/format.ts';

/** "−62 to all actions (Finest Hour halves it)". Nothing for a condition with no figure. */
export function penaltyText(fighter: Fighter, condition: Condition): string | undefined {
  const { groups, values } = fighter.rules;
  const { to = 'all-actions' } = condition;
  const [own, relief] = conditionLines(fighter, condition);
  const target = (groups.get(to) ?? values.get(to))?.name ?? 'nothing that you have';
  return own && `${signed(own.amount)} to ${target}${relief ? ` (${relief.label} ${relief.detail})` : ''}`;
}
