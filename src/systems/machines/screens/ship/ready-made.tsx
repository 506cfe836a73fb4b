import { type ReactElement, useMemo } from 'react';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { derive } from '#core/engine/derive.ts';
import { formatCredits } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { readyMadeShips } from '#systems/machines/ship/ready-made.ts';

/** Ships to start from. Each shows its list price, which is far beyond most characters. */
export function ReadyMade({ onChoose }: { onChoose: (name: string, choices: object) => void }): ReactElement {
  const rules = useRules();
  const priced = useMemo(() => {
    const all = readyMadeShips(rules);
    const { machines } = derive(rules, { ...newHangar('', rules.version), ships: all.map(({ choices }) => choices) });
    return all.map((design, index) => ({ ...design, price: machines[index]!.price.total }));
  }, [rules]);
  return (
    <div className="grid gap-2 @2xl:grid-cols-3">
      {priced.map(({ name, summary, choices, price }) => (
        <button
          key={name}
          type="button"
          onClick={() => onChoose(name, choices)}
          className="flex flex-col rounded-lg border bg-raised p-2.5 text-left transition-colors hover:border-accent"
        >
          <b className="font-semibold">Start from {name}</b>
          <span className="text-xs text-muted">{summary}</span>
          <span className="mt-auto pt-1 text-xs font-medium">{formatCredits(price)}</span>
        </button>
      ))}
    </div>
  );
}
