import { Minus, Plus } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import { classes } from './classes.ts';
import { REPEATS } from './ignore-double-clicks.ts';
import { stepTowards } from './step-towards.ts';
import { useNumberDraft } from './use-number-draft.ts';

const SIZES = {
  sm: { button: 'size-9 sm:h-6.5 sm:w-7', input: 'w-11' },
  md: { button: 'size-9.5 sm:size-8.5', input: 'w-13' },
};

interface StepperProps {
  /** The accessible name; it is not drawn. */
  label: string;
  value: number;
  onChange: (value: number) => void;
  step?: number;
  /** Where − and + stop. Typing may pass them. */
  min?: number;
  max?: number;
  minReason?: string;
  maxReason?: string;
  /** Gets the reason when a press stops at a limit, and null after any other change. */
  onLimit?: (reason: string | null) => void;
  invalid?: boolean;
  /** What can be stored at all. */
  typedMin?: number;
  typedMax?: number;
  size?: keyof typeof SIZES;
  className?: string;
}

export function Stepper(props: StepperProps): ReactElement {
  const { label, value, onChange, step = 1, minReason, maxReason, onLimit, invalid, size = 'md', className } = props;
  const { typedMin = 0, typedMax = LIMITS.number } = props;
  const min = Math.max(props.min ?? typedMin, typedMin);
  const max = Math.min(props.max ?? typedMax, typedMax);

  function type(typed: number): void {
    onChange(typed);
    onLimit?.(null);
  }
  const draft = useNumberDraft({ label, value, onChange: type, min: typedMin, max: typedMax, empty: 0 });

  function press(amount: number, limit: number, reason: string): void {
    const { next, stopped } = stepTowards(value, amount, limit);
    draft.discard();
    if (next !== value) onChange(next);
    onLimit?.(stopped ? reason : null);
  }
  const lower = (): void => press(-step, min, minReason ?? `${label} cannot go below ${formatNumber(min)}.`);
  const raise = (): void => press(step, max, maxReason ?? `${label} cannot go above ${formatNumber(max)}.`);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    draft.input.onKeyDown?.(event);
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    if (event.key === 'ArrowUp') raise();
    else lower();
  }

  const wrong = Boolean(invalid) || draft.error !== undefined;
  // At a limit the buttons are only aria-disabled: they keep the focus, and a press can still say why.
  const button = classes(
    'grid shrink-0 place-items-center rounded-[7px] text-ink -outline-offset-1 transition-colors hover:bg-raised',
    'aria-disabled:text-line-strong aria-disabled:hover:bg-transparent',
    SIZES[size].button,
  );
  return (
    <div
      className={classes(
        'relative inline-flex w-fit shrink-0 rounded-lg border bg-panel',
        wrong ? 'border-bad' : 'border-line-strong',
        className,
      )}
    >
      <button
        type="button"
        aria-label={`Lower ${label}`}
        aria-disabled={value <= min}
        onClick={lower}
        className={button}
        {...REPEATS}
      >
        <Minus className="size-3.5" />
      </button>
      <input
        {...draft.input}
        onKeyDown={onKeyDown}
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={Math.min(min, value)}
        aria-valuemax={Math.max(max, value)}
        aria-invalid={wrong}
        style={{ minWidth: `${formatNumber(value).length + 1}ch` }}
        className={classes(
          'bg-page text-center text-base font-medium outline-offset-0 aria-invalid:outline-bad sm:text-sm',
          'focus-visible:relative focus-visible:rounded-xs',
          SIZES[size].input,
        )}
      />
      <button
        type="button"
        aria-label={`Raise ${label}`}
        aria-disabled={value >= max}
        onClick={raise}
        className={button}
        {...REPEATS}
      >
        <Plus className="size-3.5" />
      </button>
      {draft.error && (
        <span
          role="alert"
          className="pointer-events-none absolute bottom-full left-1/2 z-10 mb-1.5 -translate-x-1/2 rounded-md border border-bad/40 bg-bad-soft px-2 py-1 text-xs whitespace-nowrap text-bad shadow-md"
        >
          {draft.error}
        </span>
      )}
    </div>
  );
}
