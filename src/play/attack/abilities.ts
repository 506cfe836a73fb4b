import { counted, formatNumber } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { eased, inSituations } from '#play/standing.ts';
import type { Totals } from '#play/procedure.ts';
import { passingLines } from '#play/states.ts';
import { type Attack, knacksOf, qualityWith, statusIn, worked } from './attack.ts';
import { furtherLines, sameShotOf } from './same-shot.ts';
import { shootingLines } from './shooting.ts';
import type { Side } from './sides.ts';
import { rowsAgainst } from './special-checks.ts';
import {
  computerOf,
  effortOf,
  isShot,
  isThrown,
  manoeuvreOf,
  partOf,
  precisionOf,
  roundsAimed,
  stanceOf,
} from './tactics.ts';
import { wardOf } from './ward.ts';
import { withoutShield } from '#systems/gear/hands.ts';

type Term = Line | false | undefined;
type Source = Pick<Line, 'label' | 'page'> | false | undefined;

/** Each source halves what the last has left (R104). */
function halvedBy(penalty: Line, ...sources: Source[]): Line[] {
  return sources.reduce(
    (lines, source) => [...lines, ...eased({ ...penalty, amount: sum(lines) }, source).slice(1)],
    [penalty],
  );
}

function calledShotLines(attack: Attack): Line[] {
  const part = partOf(attack);
  if (!part) return [];
  const line = { label: 'Called shot', detail: part.name.toLowerCase(), amount: part.penalty, ruling: 'R104' };
  return halvedBy(
    line,
    roundsAimed(attack) > 0 && qualityWith(attack, 'halvesCalledShot'),
    precisionOf(attack),
    computerOf(attack),
  );
}

/** Martial arts ease those that end in a struggle, and Precise the one that does not. */
function manoeuvreLines(attack: Attack): Line[] {
  const manoeuvre = manoeuvreOf(attack);
  if (!manoeuvre) return [];
  const { name, penalty, awkward, check } = manoeuvre;
  const isAwkward = awkward && attack.weapon.tags?.includes(awkward.tag);
  const line = {
    label: name,
    ...(isAwkward ? { detail: `${awkward.tag} weapon`, amount: awkward.penalty } : { amount: penalty }),
    ruling: 'R106',
  };
  const { 'free-manoeuvres': free, 'halves-manoeuvres': halves } = knacksOf(attack);
  return check && free
    ? eased(line, free, 1)
    : halvedBy(line, check ? halves : precisionOf(attack), computerOf(attack));
}

/** A counterattack is spared Taking Fire (p. 19). */
function underFireLines(attack: Attack): Line[] {
  const { counter } = attack.situation;
  if (counter !== undefined) return [{ label: 'Counterattack', amount: counter }];
  const { each, most } = attack.rules.tables.combat.takingFire;
  const defences = attack.attacker.vitals.takingFire ?? 0;
  const line = {
    label: 'Taking Fire',
    detail: counted(defences, 'defence'),
    amount: Math.max(most, defences * each),
    page: 19,
  };
  return eased(line, knacksOf(attack)['halves-taking-fire']);
}

function effortLine(attack: Attack, side: 'attacker' | 'defender'): Line {
  const points = effortOf(attack, side);
  const amount = points * attack.rules.tables.effort.bonus;
  return { label: 'Effort', detail: counted(points, 'fatigue point'), amount, ruling: 'R76' };
}

/** The ability as it stands in play, with the terms of this one attack. */
function abilityOf(side: Side, own: Value, id: 'attack' | 'defence', terms: Term[]): Value {
  const more = terms.filter((line) => !!line);
  return {
    ...worked(titleOf(id), side.inPlay(own, id, more).lines),
    roll: own.roll,
  };
}

/** The attacker's ability before the die. */
export function attackAbility(attack: Attack): Value {
  const { attacker, weapon, situation } = attack;
  const { unguided, cannotMiss } = statusIn(attack);
  const shot = sameShotOf(attack);
  if (shot) return worked(cannotMiss?.name ?? 'Attack', furtherLines(attack, shot));
  if (cannotMiss) return cannotMiss;
  const shooting = isShot(attack) ? shootingLines(attack) : [];
  const other = { label: 'Other', amount: situation.attackModifier ?? 0 };
  if (unguided) return worked('Attack', [...unguided.lines, ...shooting, other]);
  const { extraAttacks = 0, targetChanges = 0, offHand, secondType } = situation;
  const { combat, tactics } = attack.rules.tables;
  const twoHanded = knacksOf(attack)['eases-off-hand'];
  const extra = extraAttacks * weapon.extraAttack.total;
  const own = roundsAimed(attack) > 0 ? inSituations(weapon.attack, [tactics.situations.aiming]) : weapon.attack;
  return abilityOf(attacker, own, 'attack', [
    ...shooting,
    { label: 'Extra attacks', detail: `${extraAttacks} × ${formatNumber(weapon.extraAttack.total)}`, amount: extra },
    {
      label: 'Changed target',
      detail: counted(targetChanges, 'time'),
      amount: targetChanges * combat.changedTarget,
      page: 19,
    },
    offHand && { label: 'Second weapon', amount: combat.offHand, ruling: 'R107' },
    offHand && twoHanded && { ...twoHanded, eases: true },
    ...underFireLines(attack),
    ...calledShotLines(attack),
    ...manoeuvreLines(attack),
    secondType && !!weapon.secondTypeId && { label: 'Second damage type', amount: tactics.secondType },
    stanceOf(attack, 'attacker') === 'attack' && { label: 'Total attack', amount: tactics.totalAttack, ruling: 'R107' },
    ...passingLines(attack.rules, attacker, situation.attackerStates, 'attack'),
    effortLine(attack, 'attacker'),
    other,
  ]);
}

function repeatedLines({ rules, defender }: Attack): Term[] {
  const penalties = rules.tables.combat.repeatedDefences;
  const after = (defences: number): number => penalties[Math.max(0, Math.min(defences, penalties.length - 1))]!;
  const made = defender.vitals.defences ?? 0;
  const free = defender.knacks['free-defences'];
  return [
    { label: 'Repeated defence', detail: `number ${made + 1} this round`, amount: after(made), ruling: 'R50' },
    free && {
      ...free,
      detail: 'additional defences',
      amount: after(made - free.amount) - after(made),
      ruling: 'R79',
      eases: true,
    },
  ];
}

function guardingLines({ rules, defender: { knacks }, situation }: Attack): Line[] {
  if (!situation.defendsAnother) return [];
  const line = { label: 'Defending another', amount: rules.tables.tactics.defendingAnother, ruling: 'R107' };
  return eased(line, knacks['guards-others'] ?? knacks['guards-many'], 1);
}

/** The defender's ability before the die. `rolled` has the dice of any check that comes first. */
export function defenceAbility(attack: Attack, rolled?: Totals): Value {
  const { rules, defender, situation } = attack;
  const { totalDefence, againstShots, situations } = rules.tables.tactics;
  const stance = stanceOf(attack, 'defender');
  const whole = defender.value('defence')!;
  const own = wardOf(attack) || stance === 'attack' ? withoutShield(whole) : whole;
  const isHindered = rules.campaign?.rules.shotsHinderDefence && isShot(attack) && !isThrown(attack);
  const protects = situation.defendsAnother === 'weaker';
  return abilityOf(defender, protects ? inSituations(own, [situations.protecting]) : own, 'defence', [
    stance === 'attack' && {
      label: 'Total attack',
      detail: 'Defence counts as 0',
      amount: -Math.max(0, own.total),
      ruling: 'R107',
    },
    stance === 'defence' && { label: 'Total defence', amount: totalDefence, ruling: 'R107' },
    ...(wardOf(attack) ? [] : repeatedLines(attack)),
    ...guardingLines(attack),
    isHindered &&
      own.total < againstShots.below && { label: 'Against a shot', amount: againstShots.penalty, ruling: 'R109' },
    ...passingLines(rules, defender, [...(situation.defenderStates ?? []), ...rowsAgainst(attack, rolled)], 'defence'),
    effortLine(attack, 'defender'),
    { label: 'Other', amount: situation.defenceModifier ?? 0 },
  ]);
}

/** What stands for a defence that is not made: 0, or for the helpless their Defence as if fully paralysed, if that is less (R94). */
export function undefended(attack: Attack, rolled?: Totals): Value {
  const none = worked('No defence', [{ label: 'No defence', amount: 0 }]);
  if (attack.defender.hasDamageResistance)
    return worked(none.name, [{ label: 'Damage resistance', amount: 0, ruling: 'R142' }]);
  if (!attack.defender.isHelpless) return none;
  // The dying are in no row of the table of states, so full paralysis is brought in here.
  const { id } = attack.rules.tables.states.find(({ isFloor }) => isFloor)!;
  const own = defenceAbility({ ...attack, situation: { ...attack.situation, defenderStates: [id] } }, rolled);
  return own.total < 0 ? worked(none.name, own.lines) : none;
}
