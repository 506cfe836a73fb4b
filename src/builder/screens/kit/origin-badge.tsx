import { Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { HomebrewBadge } from '#sheet/screens/homebrew-badge.tsx';
import { moduleOf } from '#core/rules/modules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';

/** Says that an entry comes from an optional module or from homebrew. Nothing for the book's own. */
export function OriginBadge({ id }: { id: string }): ReactElement {
  const module = moduleOf(useRules(), id);
  if (!module) return <HomebrewBadge id={id} />;
  return (
    <Badge className="self-center align-middle font-sans">
      <Puzzle /> {module.name}
    </Badge>
  );
}
