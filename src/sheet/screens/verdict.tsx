import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';

/** Legal, or how far from it. */
export function Verdict({ errors, todos }: { errors: number; todos: number }): ReactElement {
  return (
    <>
      {errors + todos === 0 && (
        <Badge tone="good">
          <CircleCheck /> Legal
        </Badge>
      )}
      {errors > 0 && (
        <Badge tone="bad">
          <TriangleAlert /> {counted(errors, 'error')}
        </Badge>
      )}
      {todos > 0 && (
        <Badge tone="warn">
          <CircleDashed /> {counted(todos, 'to-do')}
        </Badge>
      )}
    </>
  );
}
