import { Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { modulesOn } from '../../../../rules/modules.ts';
import { useRules } from '../../../../store/use-rules.ts';
import { Badge } from '../../../../ui/badge.tsx';

/** Names the optional module that an entry comes from, if it comes from one. */
export function ModuleBadge({ id }: { id: string }): ReactElement | undefined {
  const module = modulesOn(useRules()).find((one) => id.startsWith(`${one.id}.`));
  return (
    module && (
      <Badge className="self-center">
        <Puzzle /> {module.name}
      </Badge>
    )
  );
}
