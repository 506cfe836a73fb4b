import type { ReactElement, ReactNode } from 'react';
import { useRules } from '#documents/screens/use-rules.ts';
import { Popover } from '#ui/popover.tsx';
import { Citation } from './citation.tsx';

/** A word of the game that explains itself. `id` is a value's, a budget's or an entry's. */
export function Term({ id, entry, children }: { id: string; entry?: boolean; children?: ReactNode }): ReactElement {
  const rules = useRules();
  const { name, summary, page, rulings } = (entry ? rules.entries : rules.values).get(id)!;
  return (
    <Popover
      label={name}
      className="rounded-xs text-left [text-transform:inherit] underline decoration-line-strong decoration-dotted underline-offset-3 hover:text-accent"
      content={() => (
        <>
          <p className="font-semibold">
            {name} <Citation page={page} rulings={rulings} />
          </p>
          <p className="mt-1 leading-relaxed text-muted">{summary}</p>
        </>
      )}
    >
      {children ?? name}
    </Popover>
  );
}
