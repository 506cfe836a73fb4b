import type { Sheet } from '#core/engine/sheet.ts';
import { formatCredits } from '#core/rules/format.ts';

export function creditsLeft({ budgets: { credits } }: Sheet): string {
  return credits.left < 0 ? `${formatCredits(-credits.left)} over` : `${formatCredits(credits.left)} left`;
}
