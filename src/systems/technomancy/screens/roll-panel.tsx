import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formulaText } from '#core/engine/optional/bridge.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { NumberField } from '#ui/number-field.tsx';
import { canShow, type Procedure, type Result, run, type Run } from '#systems/technomancy/procedure.ts';

interface RollPanelProps {
  /** Its buttons are "Roll Crash" and "Log Crash". */
  name: string;
  procedure: Procedure;
  disabled?: boolean;
  onResult: (result: Result) => void;
}

/** Dice that are rolled here, or typed in one after another and then logged. */
export function RollPanel({ name, procedure, disabled, onResult }: RollPanelProps): ReactElement {
  const [typed, setTyped] = useState<(number | undefined)[]>([]);
  // Kept as it fell, since logging it may change what the procedure would give.
  const [logged, setLogged] = useState<Run>();
  const { calls, result } = logged ?? run(procedure, typed);
  const isToLog = result && !logged;
  function finish(): void {
    if (disabled) return;
    const finished = run(procedure, logged ? [] : typed, dice);
    setLogged(finished);
    onResult(finished.result!);
  }
  function type(index: number, total: number | undefined): void {
    setTyped([...calls.slice(0, index).map((call) => call.total), total]);
    setLogged(undefined);
  }
  const last = calls.at(-1)!;
  const isImpossible = last.total !== undefined && !canShow(last.dice, last.total);
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-end gap-2">
        {calls.map((call, index) => (
          <NumberField
            key={index}
            label={`${call.name}, ${formulaText(call.dice)}`}
            placeholder="Roll or type"
            className="min-w-24 flex-1"
            value={call.total}
            onChange={(total) => type(index, total)}
          />
        ))}
        <Button
          variant="primary"
          aria-disabled={disabled}
          aria-label={`${isToLog ? 'Log' : 'Roll'} ${name}`}
          onClick={finish}
        >
          {!isToLog && <Dices />} {isToLog ? 'Log' : 'Roll'}
        </Button>
      </div>
      <div role="status" className="text-[0.8125rem] leading-snug">
        {isImpossible && (
          <p className="text-xs text-bad">
            {formulaText(last.dice)} gives {last.dice.count} to {last.dice.count * last.dice.faces}.
          </p>
        )}
        {result && (
          <p
            className={classes(
              'rounded-lg border px-2.5 py-1.5',
              result.passed === undefined
                ? 'bg-raised'
                : result.passed
                  ? 'border-good/30 bg-good-soft'
                  : 'border-bad/30 bg-bad-soft',
            )}
          >
            {result.text}
          </p>
        )}
      </div>
    </div>
  );
}
