import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { packOf } from '#core/rules/homebrew.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';

export function HomebrewMark({ from }: { from?: string }): ReactElement {
  return (
    <Badge tone="violet" title={from && `From ${from}`} className="align-middle font-sans">
      <FlaskConical /> Homebrew
    </Badge>
  );
}

/** Nothing for an entry or skill of the book's. */
export function HomebrewBadge({ id }: { id: string }): ReactElement | undefined {
  const pack = packOf(useRules(), id);
  return pack && <HomebrewMark from={pack.name} />;
}
