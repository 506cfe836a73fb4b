import { type ReactElement, useState } from 'react';
import { outcomeOf } from '#play/check.ts';
import { checkWith } from '#play/hazards/check.ts';
import { stabilisedOf } from '#play/life.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Sum } from '#sheet/screens/breakdown.tsx';
import { DiceEntry } from './dice-entry.tsx';
import { rolledFrom, type Typed } from '#play/roll.ts';
import { play } from '#play/fighter-commands.ts';

/** The check of the dying, with the bonuses that are for it alone. */
export function StabiliseDialog({ fighter, onClose }: { fighter: LiveFighter; onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const { target } = fighter.rules.tables.stabilising;
  const check = checkWith(fighter, 'physical-resistance', ['stabilising']);
  const rolled = rolledFrom(typed, check.roll);
  const outcome = rolled && outcomeOf(fighter.rules, { ...check, name: 'To stabilise', ladder: [] }, rolled);
  const { lines, total } = outcome ?? check;
  const passes = total >= target;
  const verdict = passes ? `Stabilised, at ${formatNumber(stabilisedOf(fighter).amount ?? 0)}` : 'Still dying';

  function apply(): void {
    if (!outcome) return;
    fighter.send(passes ? play.stabilise() : play.roll(), `${outcome.text}. ${verdict}`);
    onClose();
  }
  return (
    <Dialog
      open
      size="sm"
      onOpenChange={onClose}
      title="Roll to stabilise"
      description={`${check.name} against ${target}.`}
      footer={
        <Button variant={outcome ? 'primary' : 'outline'} aria-disabled={!outcome} onClick={apply}>
          Apply
        </Button>
      }
    >
      <div className="space-y-3 text-[0.8125rem]">
        <DiceEntry name={check.name} roll={check.roll} value={typed} onChange={setTyped} />
        <Sum lines={lines} total={total} label={outcome ? 'Result' : 'Before the die'} />
        <p role="status" className={`text-sm font-semibold ${passes ? 'text-good' : 'text-bad'}`}>
          {outcome && `${verdict}.`}
        </p>
      </div>
    </Dialog>
  );
}
