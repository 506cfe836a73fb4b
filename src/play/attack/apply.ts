import type { Shot, Vitals } from '#play/vitals.ts';
import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Rolled } from '#play/roll.ts';
import { inflict } from '#play/states.ts';
import { attackAbility } from './abilities.ts';
import { type Attack, makesDefence, statusIn } from './attack.ts';
import { checkNotes } from './check.ts';
import { shieldOf } from './damage.ts';
import { fire } from './firing.ts';
import type { AttackOutcome } from './resolve.ts';
import { commitAttacker, commitDefender, countDefence } from './round.ts';
import { coversOf } from './same-shot.ts';
import { wardOf } from './ward.ts';
import { attackerMishaps, defenderMishaps } from './mishaps.ts';
import { forget } from '#play/drafts.ts';
import { addTo } from '#play/standing.ts';
import { takePartHit } from '#systems/machines/play/damage/hit.ts';

/** The attack as its further targets meet it. */
export function shotOf(attack: Attack, die: Rolled | undefined): Shot {
  const { weapon, grenade, situation } = attack;
  const { cover, hidden, vitalPoint } = situation;
  return {
    weapon: weapon.key,
    grenade: grenade?.key,
    lines: attackAbility(attack).lines.map((line) => ({ ...line })),
    byCover: coversOf(attack).map((one) => attackAbility({ ...attack, situation: { ...situation, cover: one } }).total),
    die: die && { ...die },
    target: { cover, hidden, vitalPoint },
  };
}

/** Returns what the weapon took, for the log. A gun that fails takes nothing, and a further target does nothing more. */
export function applyToAttacker(
  draft: Vitals,
  attack: Attack,
  outcome: AttackOutcome,
  dice: Dice,
  keepsShot = true,
): string[] {
  const { attacker, situation } = attack;
  const { fumble } = outcome;
  if (situation.sameShot) return [];
  commitAttacker(draft, attack);
  if (fumble?.fault || !keepsShot) forget(draft, 'lastShot');
  else draft.lastShot = shotOf(attack, outcome.die);
  if (!statusIn(attack).unguided) {
    if (situation.counter === undefined && !attack.weapon.hasGunner) forget(draft, 'takingFire');
    forget(draft, 'counter');
  }
  if (fumble?.fault) {
    inflict(draft, fumble.fault);
    return attackerMishaps(attack, outcome, draft);
  }
  for (const { result } of outcome.checks) if (result?.toAttacker) inflict(draft, ...result.toAttacker);
  attacker.attacked?.(draft, attack);
  const taken = fire(draft, attack, dice);
  addTo(taken, attackerMishaps(attack, outcome, draft));
  return taken;
}

export function applyToDefender(draft: Vitals, attack: Attack, outcome: AttackOutcome): void {
  const { defender } = attack;
  const { defence, damage, counter, conditions } = outcome;
  if (defence && makesDefence(attack)) {
    commitDefender(draft, attack);
    if (!wardOf(attack)) countDefence(draft);
  }
  // It makes no defence to count, but may be waiting to return fire.
  if (defender.fixedDefence) draft.takingFire = 1;
  if (outcome.block?.cost) defender.ward?.drain(draft, outcome.block.cost);
  if (counter !== undefined) draft.counter = counter;
  if (damage?.shieldLost) shieldOf(attack)?.drain(draft, damage.shieldLost);
  if (damage) defender.loseLife(draft, damage.lifeLost.total);
  inflict(draft, ...conditions);
  if (defender.ship)
    for (const { result } of outcome.checks) if (result?.toShip) takePartHit(attack.rules, draft, result.toShip);
  defenderMishaps(attack, outcome, draft);
}

/** The result in a few words. */
export function headlineOf({ averted, fumble, damage, counter, block }: AttackOutcome): string {
  if (fumble?.fault) return fumble.fault.name;
  if (averted) return averted;
  const miss = block?.text ?? 'Miss';
  if (!damage) return counter === undefined ? miss : `${miss}: counterattack at +${counter}`;
  const [blow] = damage.blows;
  if (!blow) return 'Hit';
  if (damage.blows.every(({ stopped }) => stopped)) return 'Stopped by the barrier';
  const shield = damage.shieldLost > 0 ? `, ${formatNumber(damage.shieldLost)} to the shield` : '';
  return `Hit for ${blow.percentage}%: ${counted(damage.lifeLost.total, 'life point')}${shield}`;
}

/** Where a fumbled grenade came down, without the last stop. */
export function strayOf({ scatter }: AttackOutcome): string[] {
  return scatter?.result ? [scatter.result.text.replace(/\.$/, '')] : [];
}

/** The line for both sides' logs. */
export function noteOf(made: Attack, outcome: AttackOutcome, taken: string[] = []): string {
  const { attacker, defender, weapon, situation } = made;
  const { attack, defence, conditions } = outcome;
  const who = attacker.name !== undefined ? `${oneLine(attacker.name)} (${oneLine(weapon.name)})` : 'An opponent';
  const totals = [attack, defence].flatMap((side) => (side ? formatNumber(side.total) : [])).join(' against ');
  const sentences = [
    `${who} ${situation.sameShot ? 'also ' : ''}attacks ${oneLine(defender.name ?? 'an opponent')}, ${totals}`,
    headlineOf(outcome),
    ...checkNotes(outcome.checks.filter((check) => check !== outcome.scatter)),
    ...conditions.map(({ name, amount }) => (amount ? `${name} ${formatNumber(amount)}` : name)),
    ...strayOf(outcome),
    ...taken,
    ...defenderMishaps(made, outcome),
  ];
  return `${sentences.join('. ')}.`;
}
