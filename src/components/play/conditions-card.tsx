import { Pencil, Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Condition } from '../../character/vitals.ts';
import { isFelt } from '../../engine/play/standing.ts';
import { lifeState, stabilisedOf } from '../../engine/play/time.ts';
import type { LiveFighter } from '../../store/fighter.ts';
import { Card } from '../sheet/card.tsx';
import { counted, formatNumber, oneLine, signed } from '../../rules/format.ts';
import type { Rules } from '../../rules/rules.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { ConditionDialog } from './condition-dialog.tsx';

function about({ groups, values }: Rules, condition: Condition): string {
  const { amount, to = 'all-actions', fades, fadesTo, rounds, heals, note } = condition;
  return [
    amount && `${signed(amount)} to ${(groups.get(to) ?? values.get(to))?.name ?? 'nothing that you have'}`,
    fades && amount !== fadesTo && `fades by ${fades} a round${fadesTo ? ` to ${formatNumber(fadesTo)}` : ''}`,
    rounds && `${counted(rounds, 'round')} left`,
    heals && 'heals with time',
    note && oneLine(note),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ConditionsCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { conditions = [] } = fighter.vitals;
  const felt = [...conditions.entries()].filter(([, condition]) => isFelt(fighter, condition));
  const [edited, setEdited] = useState<number>();
  function put(index: number, verb: string, condition: Condition, kept = [condition]): void {
    const note = `${verb} ${oneLine(condition.name)}`;
    fighter.change((draft) => void (draft.conditions = conditions.toSpliced(index, 1, ...kept)), note);
  }
  const stabilised = stabilisedOf(fighter);
  const canStabilise = lifeState(fighter) === 'dying' && !conditions.some(({ name }) => name === stabilised.name);
  return (
    <Card title="Conditions" note={felt.length === 0 && 'None'}>
      <ul>
        {felt.map(([index, condition]) => (
          <li key={index} className="flex items-center gap-0.5 border-b border-line/60 py-1.5 last:mb-1.5">
            <p className="min-w-0 flex-1">
              <bdi className="font-semibold">{condition.name}</bdi>
              <span className="block text-xs text-muted">{about(fighter.rules, condition)}</span>
            </p>
            <IconButton size="sm" label={`Edit ${condition.name}`} onClick={() => setEdited(index)}>
              <Pencil />
            </IconButton>
            <IconButton
              size="sm"
              label={`Remove ${condition.name}`}
              onClick={() => put(index, 'Removed', condition, [])}
            >
              <X />
            </IconButton>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-1.5 pb-0.5">
        <Button size="sm" onClick={() => setEdited(conditions.length)}>
          <Plus /> Add a condition
        </Button>
        {canStabilise && (
          <Button size="sm" onClick={() => put(conditions.length, 'Added', stabilised)}>
            <Plus /> Stabilised
          </Button>
        )}
      </div>
      {edited !== undefined && (
        <ConditionDialog
          sheet={fighter.sheet}
          condition={conditions[edited]}
          onSave={(condition) => put(edited, conditions[edited] ? 'Changed' : 'Added', condition)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Card>
  );
}
