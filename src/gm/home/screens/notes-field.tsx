import type { ReactElement } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import { retyped } from '#gm/home/retyped.ts';
import { Field, type FieldProps } from '#ui/field.tsx';

interface NotesFieldProps extends FieldProps {
  notes: string | undefined;
  placeholder: string;
  onChange: (recipe: (draft: { notes?: string }) => void) => void;
}

/** Each key is saved as it is typed. */
export function NotesField({ notes = '', placeholder, onChange, ...field }: NotesFieldProps): ReactElement {
  const isFull = notes.length >= LIMITS.textLength;
  return (
    <Field {...field} error={isFull ? `Notes hold up to ${formatNumber(LIMITS.textLength)} characters.` : undefined}>
      {(control) => (
        <textarea
          rows={5}
          className="control field-sizing-content max-h-[60dvh] min-h-28 py-2"
          maxLength={LIMITS.textLength}
          placeholder={placeholder}
          value={notes}
          onChange={({ target: { value } }) =>
            onChange((draft) => (draft.notes = retyped(draft.notes ?? '', notes, value)))
          }
          {...control}
        />
      )}
    </Field>
  );
}
