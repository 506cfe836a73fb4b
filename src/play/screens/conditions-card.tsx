import { Dices, Pencil, Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Condition } from '#play/vitals.ts';
import { isFading, roundsIn } from '#play/fading.ts';
import { lifeState } from '#play/life.ts';
import { type Fighter, isFelt } from '#play/standing.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Card } from '#sheet/screens/card.tsx';
import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { toast } from '#ui/toast.tsx';
import { ConditionDialog } from './condition-dialog.tsx';
import { penaltyText } from './penalty-text.ts';
import { StabiliseDialog } from './stabilise-dialog.tsx';
import { play } from '#play/fighter-commands.ts';

/** In the largest unit of which there are two or more. */
function timeLeft(rules: Rules, rounds: number): string {
  const unit = (['hour', 'minute'] as const).find((one) => rounds >= 2 * roundsIn(rules, one)) ?? 'round';
  return `${counted(Math.ceil(rounds / roundsIn(rules, unit)), unit)} left`;
}

function about(fighter: Fighter, condition: Condition): string {
  const { fades, fadesPer = 'round', fadesTo, rounds, heals, state, note } = condition;
  return [
    penaltyText(fighter, condition),
    state && (state === 'stunned' ? 'cannot act' : 'cannot act or defend'),
    isFading(condition) && `fades by ${fades} each ${fadesPer}${fadesTo ? ` to ${formatNumber(fadesTo)}` : ''}`,
    rounds && timeLeft(fighter.rules, rounds),
    heals && 'heals with time',
    note && oneLine(note),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ConditionsCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { conditions = [] } = fighter.vitals;
  const felt = conditions.filter((condition) => isFelt(fighter, condition));
  const [open, setOpen] = useState<{ saved?: Condition }>();
  const [isRolling, setRolling] = useState(false);
  const isDying = lifeState(fighter) === 'dying';
  if (isRolling && !isDying) setRolling(false);

  function save(typed: Condition, saved: Condition | undefined): void {
    if (!saved) fighter.send(play.addCondition(typed));
    else if (conditions.some(({ uid }) => uid === saved.uid)) fighter.send(play.changeCondition(saved, typed));
    else toast(`That change was not made: ${oneLine(saved.name)} has ended in the meantime.`);
  }
  return (
    <Card title="Conditions" note={felt.length === 0 && 'None'}>
      <ul>
        {felt.map((condition) => (
          <li key={condition.uid} className="flex items-center gap-0.5 border-b border-line/60 py-1.5 last:mb-1.5">
            <p className="min-w-0 flex-1">
              <bdi className="font-semibold">{condition.name}</bdi>
              <span className="block text-xs text-muted">{about(fighter, condition)}</span>
            </p>
            <IconButton size="sm" label={`Edit ${condition.name}`} onClick={() => setOpen({ saved: condition })}>
              <Pencil />
            </IconButton>
            <IconButton
              size="sm"
              label={`Remove ${condition.name}`}
              onClick={() => fighter.send(play.removeCondition(condition.uid))}
            >
              <X />
            </IconButton>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-1.5 pb-0.5">
        <Button size="sm" onClick={() => setOpen({})}>
          <Plus /> Add a condition
        </Button>
        {isDying && (
          <>
            <Button size="sm" onClick={() => setRolling(true)}>
              <Dices /> Roll to stabilise
            </Button>
            <Button size="sm" onClick={() => fighter.send(play.stabilise(), 'Stabilised')}>
              <Plus /> Stabilised
            </Button>
          </>
        )}
      </div>
      {isRolling && <StabiliseDialog fighter={fighter} onClose={() => setRolling(false)} />}
      {open && (
        <ConditionDialog
          sheet={fighter.sheet}
          condition={open.saved}
          onSave={(condition) => save(condition, open.saved)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Card>
  );
}
