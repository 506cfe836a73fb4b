import { Minus, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Command } from '#play/command.ts';
import { play } from '#play/fighter-commands.ts';
import { moved } from '#play/pool.ts';
import { type Fighter, lifeLeft } from '#play/standing.ts';
import { announce } from '#ui/announcer.tsx';
import { Button } from '#ui/button.tsx';
import { NumberField } from '#ui/number-field.tsx';

const focus = (box: HTMLInputElement | null): void => box?.focus();

interface LifeFormProps {
  fighter: Fighter;
  onSend: (command: Command, note: string) => void;
  /** Between the amount and the buttons. */
  children?: ReactNode;
}

/** Takes some life, or gives some back. */
export function LifeForm({ fighter, onSend, children }: LifeFormProps): ReactElement {
  const [amount, setAmount] = useState<number>();
  const [left, total] = [lifeLeft(fighter), fighter.sheet.values['life-points'].total];
  function change(sign: 1 | -1): void {
    const move = { loses: sign * (amount ?? 0), most: LIMITS.number };
    const next = total - moved(total - left, move);
    if (next === left) return;
    announce(`${fighter.name}: ${formatNumber(next)} life`);
    onSend(play.life(move), `Life: ${formatNumber(left)} → ${formatNumber(next)}`);
  }
  return (
    <div className="space-y-2 max-sm:[&_:is(button,.control)]:min-h-11">
      <NumberField
        ref={focus}
        label="Amount"
        hint="Straight to life, past armour and shield."
        max={LIMITS.number}
        value={amount}
        onChange={setAmount}
        onKeyDownCapture={(event) => {
          if (event.key !== 'Enter') return;
          // Or the same press would open this again.
          event.preventDefault();
          change(event.shiftKey ? -1 : 1);
        }}
      />
      {children}
      <div className="flex gap-2 *:flex-1">
        <Button variant="danger" aria-disabled={!amount} onClick={() => change(1)}>
          <Minus /> Damage
        </Button>
        <Button aria-disabled={!amount || left >= total} onClick={() => change(-1)}>
          <Plus /> Heal
        </Button>
      </div>
      <p className="text-xs text-muted pointer-coarse:hidden">Enter damages, and Shift+Enter heals.</p>
    </div>
  );
}
