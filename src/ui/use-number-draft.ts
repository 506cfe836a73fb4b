import { type ComponentProps, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { parseWholeNumber } from './parse-whole-number.ts';
import { toast } from './toast.tsx';

/** Not a number yet, but it may become one: "−" or "1,5". */
const UNFINISHED = /^[-−–+]?[\d\s.,'’]*$/;

interface DraftOptions<Empty> {
  label: string;
  value: number | Empty;
  onChange: (value: number | Empty) => void;
  min: number;
  max: number;
  /** What a box that is left empty stands for. */
  empty: Empty;
}

interface NumberDraft {
  input: ComponentProps<'input'>;
  /** What is wrong with the text being typed. */
  error: string | undefined;
  /** Shows the value again in place of the typed text. */
  discard: () => void;
}

/** Keeps the text as typed while passing on each number it spells, so "12" is never rewritten after its "1". */
export function useNumberDraft<Empty extends number | undefined>(options: DraftOptions<Empty>): NumberDraft {
  const { label, value, onChange, min, max, empty } = options;
  const [draft, setDraft] = useState<{ text: string; before: number | Empty }>();

  function change(next: number | Empty): void {
    if (next !== value) onChange(next);
  }

  function type(text: string): void {
    setDraft({ text, before: draft ? draft.before : value });
    const typed = parseWholeNumber(text);
    // Typing the number that is shown counts too: it may be a default that nobody has chosen yet.
    if (typed !== undefined) onChange(Math.min(max, Math.max(min, typed)));
    else if (text.trim() === '' && empty === undefined) change(empty);
  }

  function finish(): void {
    setDraft(undefined);
    if (!draft || parseWholeNumber(draft.text) !== undefined) return;
    if (draft.text.trim() === '') {
      change(empty === undefined || empty >= min ? empty : draft.before);
      return;
    }
    // The "1" of "1.5" has been passed on already, so take it back.
    change(draft.before);
    toast(`“${draft.text}” is not a whole number, so ${label} has not changed.`);
  }

  return {
    error: draft && faultIn(draft.text, min, max),
    discard: () => setDraft(undefined),
    input: {
      type: 'text',
      // A phone's number pad has no minus sign.
      inputMode: min < 0 ? 'text' : 'numeric',
      autoComplete: 'off',
      maxLength: 24,
      value: draft?.text ?? (value === undefined ? '' : formatNumber(value)),
      // React drops the change event when a key leaves the text as it was.
      onInput: (event) => type(event.currentTarget.value),
      onFocus: (event) => event.target.select(),
      onBlur: finish,
      onKeyDown: (event) => event.key === 'Enter' && finish(),
    },
  };
}

function faultIn(text: string, min: number, max: number): string | undefined {
  const typed = parseWholeNumber(text);
  if (typed === undefined) return UNFINISHED.test(text) ? undefined : 'Type a whole number.';
  if (typed < min) return `The lowest is ${formatNumber(min)}.`;
  return typed > max ? `The highest is ${formatNumber(max)}.` : undefined;
}
