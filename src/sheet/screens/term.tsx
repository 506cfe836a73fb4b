import type { ReactElement, ReactNode } from 'react';
import { useRules } from '#documents/screens/use-rules.ts';
import { Popover } from '#ui/popover.tsx';
import type { Entry } from '#core/rules/schema/entries.ts';
import { Citation } from './citation.tsx';

export function Definition({
  name,
  summary,
  page,
  rulings,
}: Pick<Entry, 'name' | 'summary' | 'page' | 'rulings'>): ReactElement {
  return (
    <>
      <p className="font-semibold">
        {name} <Citation page={page} rulings={rulings} />
      </p>
      <p className="mt-1 leading-relaxed text-muted">{summary}</p>
    </>
  );
}

/** A word of the game that explains itself. `id` is a value's, a budget's or an entry's. */
export function Term({ id, entry, children }: { id: string; entry?: boolean; children?: ReactNode }): ReactElement {
  const rules = useRules();
  const rule = (entry ? rules.entries : rules.values).get(id)!;
  return (
    <Popover
      label={rule.name}
      className="rounded-xs text-left [text-transform:inherit] underline decoration-line-strong decoration-dotted underline-offset-3 hover:text-accent"
      content={() => <Definition {...rule} />}
    >
      {children ?? rule.name}
    </Popover>
  );
}
