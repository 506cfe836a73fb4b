import type { Vitals } from '#play/vitals.ts';
import { spendRound } from '#systems/machines/play/guns.ts';
import type { Attack } from './attack.ts';
import { aimActionsOf, effortOf, isGuided, stanceOf } from './tactics.ts';

// What an attack leaves each side with for the rest of the round.

function thisRoundIn(draft: Vitals): NonNullable<Vitals['thisRound']> {
  draft.thisRound ??= {};
  return draft.thisRound;
}

function commit(draft: Vitals, attack: Attack, side: 'attacker' | 'defender'): void {
  const stance = stanceOf(attack, side);
  const effort = effortOf(attack, side);
  if (stance) thisRoundIn(draft).stance = stance;
  if (effort === 0) return;
  draft.fatigueSpent = (draft.fatigueSpent ?? 0) + effort;
  draft.effortSpent = (draft.effortSpent ?? 0) + effort;
}

export function commitAttacker(draft: Vitals, attack: Attack): void {
  if (attack.attacker.isShip) spendRound(draft, attack.weapon);
  if (!isGuided(attack)) return;
  if (draft.conditions?.some(({ forOneAttack }) => forOneAttack))
    draft.conditions = draft.conditions.filter(({ forOneAttack }) => !forOneAttack);
  const aimActions = aimActionsOf(attack);
  commit(draft, attack, 'attacker');
  const round = thisRoundIn(draft);
  round.attacked = true;
  if (attack.weapon.lowersShield) round.shieldLowered = true;
  if (aimActions > 0) round.aimActions = (round.aimActions ?? 0) + aimActions;
}

export function commitDefender(draft: Vitals, attack: Attack): void {
  commit(draft, attack, 'defender');
  if (attack.situation.defendsAnother) thisRoundIn(draft).guarded = true;
}

/** A defence of one's own, which a ward's is not. */
export function countDefence(draft: Vitals): void {
  draft.defences = (draft.defences ?? 0) + 1;
  draft.takingFire = (draft.takingFire ?? 0) + 1;
}
