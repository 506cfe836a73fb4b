import { type ReactElement, useState } from 'react';
import { AttackDialog } from '#play/screens/attack/attack-dialog.tsx';
import { outOfAction } from '#play/life.ts';
import { canAct, surprisedBy, weaponInHand } from '#play/initiative.ts';
import { lifeLeft } from '#play/standing.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import type { Participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';

interface AttackingProps {
  fighter: Participant;
  fighters: Participant[];
  onClose: () => void;
}

/** Choosing a target, then the attack, and so on for everyone else whom it catches. */
export function Attacking({ fighter, fighters, onClose }: AttackingProps): ReactElement {
  const [aimed, aim] = useState<{ id: string; name: string }>();
  const [caught, setCaught] = useState<string[]>([]);
  const target = fighters.find(({ entry }) => entry.id === aimed?.id);
  const isFurther = caught.length > 0;
  if (target) {
    return (
      <AttackDialog
        attacker={fighter}
        defender={target}
        weapon={weaponInHand(fighter)}
        isFurther={isFurther}
        onApply={(plan) => fighter.act(rounds.attack(fighter.entry.id, target.entry.id, plan))}
        onNextTarget={() => {
          setCaught([...caught, target.entry.id]);
          aim(undefined);
        }}
        onClose={onClose}
      />
    );
  }
  const isFoe = (one: Participant): boolean => one.entry.side !== fighter.entry.side;
  const rank = (one: Participant): number => (isFoe(one) ? 0 : 2) + (canAct(one) ? 0 : 1) + (one === fighter ? 2 : 0);
  // A blast can catch whoever set it off.
  const targets = fighters.filter((one) => (isFurther ? !caught.includes(one.entry.id) : one !== fighter));
  return (
    <Dialog
      open
      size="sm"
      onOpenChange={onClose}
      title={isFurther ? `Whom else does ${fighter.name}’s attack catch?` : `Whom does ${fighter.name} attack?`}
      footer={isFurther && <Button onClick={onClose}>Nobody else</Button>}
    >
      <div className="grid grid-cols-1 gap-1.5">
        {aimed && (
          <Notice tone="error" role="alert">
            {aimed.name} was removed in another tab.
          </Notice>
        )}
        {targets
          .toSorted((a, b) => rank(a) - rank(b))
          .map((one) => (
            <Button
              key={one.entry.id}
              variant={isFoe(one) ? 'outline' : 'ghost'}
              onClick={() => aim({ id: one.entry.id, name: one.name })}
            >
              <span className="mr-auto truncate">{one.name}</span>
              <span className="text-xs font-normal text-muted">
                {[
                  !isFoe(one) && (one === fighter ? 'The attacker' : 'Ally'),
                  surprisedBy(one, [fighter]).length > 0 && 'Surprised',
                  outOfAction(one)?.label,
                  `Life ${formatNumber(lifeLeft(one))}`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
