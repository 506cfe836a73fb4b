import type { ReactElement, ReactNode } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { classes } from '#ui/classes.ts';
import { Popover } from '#ui/popover.tsx';
import { Breakdown } from './breakdown.tsx';

interface ExplainedProps {
  value: Value;
  /** Whose number it is, such as a weapon's name. */
  of?: string;
  /** What the button shows; the total by default. */
  children?: ReactNode;
  /** The accessible name, where the button shows something other than the total. */
  label?: string;
  /** Replaces the look of a plain number. */
  className?: string;
}

/** A number that opens to its sources. Its accessible name is "Attack: 95", or "Shotgun, Attack: 95". */
export function Explained({ value, of, children, label, className }: ExplainedProps): ReactElement {
  const rules = useRules();
  const name = of ? `${of}, ${value.name}` : value.name;
  const rule = rules.values.get(value.id);
  return (
    <Popover
      label={`${name}, explained`}
      aria-label={label ?? `${name}: ${formatNumber(value.total)}`}
      className={classes(
        'tabular-nums transition-colors',
        className ??
          '-mx-1 min-h-6 min-w-6 rounded-md px-1 hover:bg-accent-soft hover:text-accent aria-expanded:bg-accent-soft',
      )}
      content={() => (
        <div className="w-80 max-w-full">
          <p className="eyebrow mb-1.5">{name}</p>
          {!of && rule?.name === value.name && (
            <p className="mb-2 text-xs leading-relaxed text-muted">{rule.summary}</p>
          )}
          <Breakdown value={value} />
        </div>
      )}
    >
      {children ?? formatNumber(value.total)}
    </Popover>
  );
}
