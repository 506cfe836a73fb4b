import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { FieldProps } from '#ui/field.tsx';
import { TextField } from '#ui/text-field.tsx';
import { useNumberDraft } from '#ui/use-number-draft.ts';

export const FIGURES = 'grid grid-cols-3 items-start gap-x-2.5 gap-y-3 @lg:grid-cols-6';

interface FigureProps extends FieldProps {
  value: number | undefined;
  /** What counts while the box is empty. */
  usual?: number;
  min?: number;
  max: number;
  disabled?: boolean;
  onChange: (value: number | undefined) => void;
}

/** One figure of a stat block, kept within its limits. */
export function Figure({ value, usual, min = 0, max, onChange, ...field }: FigureProps): ReactElement {
  const draft = useNumberDraft({ label: field.label, value, onChange, min, max, empty: undefined });
  return (
    <TextField
      {...field}
      {...draft.input}
      placeholder={usual === undefined ? undefined : formatNumber(usual)}
      error={draft.error}
    />
  );
}

/** What most creatures do without. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details>
      <summary className="py-3 font-semibold text-accent sm:py-1.5">{title}</summary>
      <div className="space-y-3 pt-1 pb-2">{children}</div>
    </details>
  );
}
