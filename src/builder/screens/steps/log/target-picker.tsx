import { type ReactElement, useState } from 'react';
import { adjustableValues } from '#core/engine/levels/adjustments.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { SearchBox } from '#ui/search-box.tsx';

const KINDS = { characteristic: 'Characteristic', primary: 'Ability', skill: 'Skill', stat: '', budget: 'Budget' };

interface TargetPickerProps {
  value: string;
  error?: string;
  onChange: (id: string) => void;
}

/** Every number that can be adjusted, found by name, abbreviation or kind. */
export function TargetPicker({ value, error, onChange }: TargetPickerProps): ReactElement {
  const rules = useRules();
  const [search, setSearch] = useState(rules.values.get(value)?.name ?? '');
  const wanted = search.trim().toLowerCase();
  // The chosen one always stays, so that nothing is saved that cannot be seen.
  const found = adjustableValues(rules).filter(
    ({ id, name, abbreviation = '', kind }) =>
      id === value || `${name} ${abbreviation} ${KINDS[kind]}`.toLowerCase().includes(wanted),
  );
  return (
    <fieldset className="col-span-full min-w-0 space-y-1.5">
      <legend className="text-xs font-medium text-muted">Number to change</legend>
      <SearchBox
        label="Search the numbers"
        placeholder="Strength, Initiative, DP"
        value={search}
        onChange={setSearch}
      />
      <div className="h-40 overflow-y-auto rounded-lg border p-1">
        {found.map(({ id, name, kind }) => (
          <label
            key={id}
            className="flex min-h-9 cursor-pointer items-center gap-2 rounded-md px-2 hover:bg-raised has-checked:bg-accent-soft sm:min-h-7.5"
          >
            <input type="radio" name="target" checked={id === value} onChange={() => onChange(id)} />
            {name} <span className="ml-auto text-xs text-muted">{KINDS[kind]}</span>
          </label>
        ))}
        {found.length === 0 && <p className="p-2 text-muted">No number has that name.</p>}
      </div>
      {error && (
        <Notice compact tone="error" role="alert">
          {error}
        </Notice>
      )}
    </fieldset>
  );
}
