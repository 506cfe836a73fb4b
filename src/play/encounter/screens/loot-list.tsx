import type { ReactElement } from 'react';
import { counted, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Loot } from '#systems/gear/loot.ts';

export function LootList({ rules, loot: { credits, items = [] } }: { rules: Rules; loot: Loot }): ReactElement {
  const lines = items.map(
    ({ id, quantity = 1, quality }) =>
      `${quantity > 1 ? `${formatNumber(quantity)} × ` : ''}${oneLine(entryName(rules, id))}${quality ? ` ${signed(quality)}` : ''}`,
  );
  return (
    <p className="text-muted wrap-break-word">
      {[...(credits ? [counted(credits, 'credit')] : []), ...lines].join(', ') || 'Nothing'}
    </p>
  );
}
