import type { ReactElement } from 'react';
import { costsOf } from '#core/engine/describe/figures.ts';
import { isBanned } from '#core/rules/campaign.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Select } from '#ui/select.tsx';

export function costText(rules: Rules, entry: Entry, grade?: number): string {
  return costsOf(rules, entry, grade)
    .map(([, text]) => text)
    .join(', ');
}

interface EntrySelectProps {
  label: string;
  hint?: string;
  entries: Entry[];
  onChoose: (entry: Entry) => void;
}

export function EntrySelect({ label, hint, entries, onChoose }: EntrySelectProps): ReactElement {
  const rules = useRules();
  const options = entries.map((entry) => ({
    value: entry.id,
    label: `${entry.name} · ${isBanned(rules, entry.id) ? 'banned' : costText(rules, entry)}`,
    group: titleOf(entry.kind === 'weapon' ? entry.category : entry.kind),
    disabled: isBanned(rules, entry.id),
  }));
  return (
    <Select
      {...{ label, hint, options }}
      className="max-w-md"
      placeholder="Choose…"
      value=""
      onChange={({ target }) => onChoose(rules.entries.get(target.value)!)}
    />
  );
}
