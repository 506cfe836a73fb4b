import type { ReactElement } from 'react';
import { AttackDialog } from '#play/screens/attack/attack-dialog.tsx';
import { outOfAction } from '#play/life.ts';
import { canAct, surprisedBy, weaponInHand } from '#play/initiative.ts';
import { lifeLeft } from '#play/standing.ts';
import { formatNumber } from '#core/rules/format.ts';
import { foesInReach } from '#play/encounter/orders.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import { rowsOf } from '#play/encounter/rows.ts';
import type { Weapon } from '#systems/gear/lines.ts';

interface AttackingProps {
  fighter: Participant;
  fighters: Participant[];
  /** To start with, in place of the one in hand. */
  weapon?: Weapon;
  onClose: () => void;
}

/** An attack on others in the fight. Foes who are still standing come first, and of a group the most hurt (R152). */
export function Attacking({ fighter, fighters, weapon, onClose }: AttackingProps): ReactElement {
  const isFoe = (one: Participant): boolean => one.entry.side !== fighter.entry.side;
  const reached = foesInReach(fighter, fighters);
  const rank = (one: Participant): number =>
    (isFoe(one) ? 0 : 2) + (canAct(one) && reached.includes(one) ? 0 : 1) + (one === fighter ? 2 : 0);
  const targets = rowsOf(fighters.filter(({ entry }) => !entry.hidden || entry === fighter.entry))
    .flatMap(({ members }) => members.toSorted((a, b) => lifeLeft(a) - lifeLeft(b)))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((one) => {
      const isSurprised = surprisedBy(one, [fighter]).length > 0;
      const notes = [
        !isFoe(one) && (one === fighter ? 'Attacker' : 'Ally'),
        isSurprised && 'Surprised',
        one.entry.aboard !== undefined && 'Aboard',
        outOfAction(one)?.label ?? `Life ${formatNumber(lifeLeft(one))}`,
      ];
      return {
        id: one.entry.id,
        name: one.name,
        fighter: one,
        group: one.entry.group,
        note: notes.filter(Boolean).join(' · '),
        isLikely: rank(one) === 0,
        states: isSurprised ? ['surprised'] : [],
      };
    });
  return (
    <AttackDialog
      fighter={fighter}
      weapon={weapon ?? weaponInHand(fighter)}
      encounter={{
        targets,
        attack: (plan, others) => fighter.act(rounds.attack(fighter.entry.id, plan.target!, plan, others)),
      }}
      onClose={onClose}
    />
  );
}
