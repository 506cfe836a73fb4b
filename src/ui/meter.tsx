import type { ReactElement } from 'react';
import { classes } from './classes.ts';

const TONES = { accent: 'bg-accent', good: 'bg-good', warn: 'bg-warn', bad: 'bg-bad', violet: 'bg-violet' };

interface MeterProps {
  value: number;
  /** The value that fills the bar. */
  max: number;
  /** Where to draw a tick, such as a limit. */
  mark?: number;
  /** By default `accent`, and `bad` above `max`. */
  tone?: keyof typeof TONES;
  /** Without one the bar is hidden from screen readers, as suits a bar with its figures beside it. */
  label?: string;
  className?: string;
}

function share(amount: number, whole: number): string {
  return amount > 0 ? `${(100 * amount) / Math.max(amount, whole)}%` : '0%';
}

export function Meter({ value, max, mark, tone, label, className }: MeterProps): ReactElement {
  const semantics = label
    ? {
        role: 'meter',
        'aria-label': label,
        'aria-valuenow': value,
        'aria-valuemax': Math.max(value, max),
        'aria-valuetext': `${value} of ${max}`,
      }
    : { 'aria-hidden': true };
  return (
    <span {...semantics} className={classes('relative block h-1.5 rounded-full bg-line', className)}>
      <span
        className={classes('block h-full rounded-full', TONES[tone ?? (value > max ? 'bad' : 'accent')])}
        style={{ width: share(value, max) }}
      />
      {mark !== undefined && (
        <span className="absolute -inset-y-1 -ml-px w-0.5 rounded-full bg-ink" style={{ left: share(mark, max) }} />
      )}
    </span>
  );
}
