import { type ReactElement, useState } from 'react';
import { AttackDialog } from './attack/attack-dialog.tsx';
import type { Weapon } from '#systems/gear/lines.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { play } from '#play/fighter-commands.ts';

interface OwnAttackProps {
  fighter: LiveFighter;
  weapon: Weapon;
  onClose: () => void;
}

/** An attack on someone who is typed in. Each further target starts from empty boxes. */
export function OwnAttack({ fighter, weapon, onClose }: OwnAttackProps): ReactElement {
  const [caught, setCaught] = useState(0);
  return (
    <AttackDialog
      key={caught}
      attacker={fighter}
      weapon={weapon}
      isFurther={caught > 0}
      onApply={(plan) => fighter.send(play.attack(plan))}
      onNextTarget={() => setCaught(caught + 1)}
      onClose={onClose}
    />
  );
}
