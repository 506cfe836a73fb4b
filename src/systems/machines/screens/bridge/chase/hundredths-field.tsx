import { type ReactElement, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { FieldProps } from '#ui/field.tsx';
import { parseDecimal } from '#ui/parse-decimal.ts';
import { TextField } from '#ui/text-field.tsx';

const MOST = 10_000;

interface HundredthsFieldProps extends FieldProps {
  /** What it starts with. */
  value: number | undefined;
  /** Gets `undefined` for what cannot be read. */
  onChange: (value: number | undefined) => void;
}

/** For a speed or a gap, which is typed as 0.4 and kept as 40. */
export function HundredthsField({ value, onChange, ...field }: HundredthsFieldProps): ReactElement {
  const [text, setText] = useState(String((value ?? 0) / 100));
  function type(typed: string): void {
    const size = parseDecimal(typed);
    setText(typed);
    onChange(size === undefined || size > MOST ? undefined : Math.round(size * 1000) / 10);
  }
  return (
    <TextField
      {...field}
      inputMode="decimal"
      maxLength={24}
      value={text}
      error={value === undefined ? `Type a number such as 0.4, up to ${formatNumber(MOST)}.` : undefined}
      onChange={({ target }) => type(target.value)}
    />
  );
}
