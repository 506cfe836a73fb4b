import { ArrowDown, Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { headlineOf } from '#play/attack/apply.ts';
import type { AttackOutcome } from '#play/attack/resolve.ts';
import { allOf } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';

interface FooterProps {
  outcome: AttackOutcome | undefined;
  onRoll: () => void;
  onShowChecks: () => void;
  onApply: () => void;
  /** Given where the attack can catch others. */
  onApplyAndGoOn?: () => void;
}

/** Always in view, so it also names the checks that a phone has below the fold. */
export function Footer({ outcome, onRoll, onShowChecks, onApply, onApplyAndGoOn }: FooterProps): ReactElement {
  const waiting = outcome?.checks.filter(({ result }) => !result).map(({ name }) => name) ?? [];
  return (
    <>
      <div className={classes('min-w-0 flex-1 self-center', onApplyAndGoOn && 'max-sm:basis-full')}>
        <p role="status" className="font-semibold">
          {outcome && headlineOf(outcome)}
        </p>
        {!outcome && (
          <Button onClick={onRoll}>
            <Dices /> Roll the dice
          </Button>
        )}
        {waiting.length > 0 && (
          <button
            type="button"
            className="flex min-h-6 items-center gap-1 rounded-md text-left text-xs text-warn"
            onClick={onShowChecks}
          >
            <ArrowDown className="size-3.5 shrink-0" /> Still to settle: {allOf(waiting)}
          </button>
        )}
      </div>
      {onApplyAndGoOn && (
        <Button
          className="self-center"
          title="Apply this, and go on to someone else whom it catches"
          disabled={!outcome}
          onClick={onApplyAndGoOn}
        >
          Next target
        </Button>
      )}
      <Button variant="primary" className="self-center" disabled={!outcome} onClick={onApply}>
        Apply
      </Button>
    </>
  );
}
