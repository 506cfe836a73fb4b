import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits } from '#core/rules/format.ts';
import { Explained } from './explained.tsx';

export function Price({ price }: { price: Value }): ReactElement {
  return (
    <span className="shrink-0 text-xs whitespace-nowrap text-muted">
      <Explained value={price}>{formatCredits(price.total)}</Explained>
    </span>
  );
}
