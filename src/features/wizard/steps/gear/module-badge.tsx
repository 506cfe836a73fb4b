import { Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { moduleOf } from '../../../../rules/modules.ts';
import { useRules } from '../../../../store/use-rules.ts';
import { Badge } from '../../../../ui/badge.tsx';

/** Names the optional module that an entry comes from, if it comes from one. */
export function ModuleBadge({ id }: { id: string }): ReactElement | undefined {
  const module = moduleOf(useRules(), id);
  return (
    module && (
      <Badge className="self-center">
        <Puzzle /> {module.name}
      </Badge>
    )
  );
}
