import { counted, formatNumber } from '#core/rules/format.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { addTo, eased, inSituations } from '#play/standing.ts';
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
import { clamp } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { shipPartLine } from './ship-parts.ts';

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
  const line = part
    ? { label: 'Called shot', detail: part.name.toLowerCase(), amount: part.penalty, ruling: 'R104' }
    : shipPartLine(attack);
  if (!line) return [];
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
  const defences = attack.attacker.vitals.takingFire;
  if (!defences || attack.weapon.hasGunner) return [];
  const { each, most } = attack.rules.tables.combat.takingFire;
  const line = {
    label: 'Taking Fire',
    detail: counted(defences, 'defence'),
    amount: Math.max(most, defences * each),
    page: 19,
  };
  return eased(line, knacksOf(attack)['halves-taking-fire']);
}

function effortLine(attack: Attack, side: 'attacker' | 'defender'): Term {
  const points = effortOf(attack, side);
  if (points === 0) return undefined;
  const amount = points * attack.rules.tables.effort.bonus;
  return { label: 'Effort', detail: counted(points, 'fatigue point'), amount, ruling: 'R76' };
}

/** The ability as it stands in play, with the terms of this one attack. */
function abilityOf(side: Side, own: Value, id: 'attack' | 'defence', terms: Term[]): Value {
  const more = terms.filter((line) => !!line);
  const ability = worked(id === 'attack' ? 'Attack' : 'Defence', side.inPlay(own, id, more).lines);
  ability.roll = own.roll;
  return ability;
}

/** The attacker's ability before the die. */
export function attackAbility(attack: Attack): Value {
  const { attacker, weapon, situation } = attack;
  const { unguided, cannotMiss } = statusIn(attack);
  const shot = sameShotOf(attack);
  if (shot) return worked(cannotMiss?.name ?? 'Attack', furtherLines(attack, shot));
  if (cannotMiss) return cannotMiss;
  const shooting = isShot(attack) ? shootingLines(attack) : [];
  const other = !!situation.attackModifier && { label: 'Other', amount: situation.attackModifier };
  if (unguided) return worked('Attack', [...unguided.lines, ...shooting, other]);
  const { extraAttacks, targetChanges, offHand, secondType } = situation;
  const { combat, tactics } = attack.rules.tables;
  const own = roundsAimed(attack) > 0 ? inSituations(weapon.attack, [tactics.situations.aiming]) : weapon.attack;
  const terms: Term[] = shooting;
  if (extraAttacks) {
    const each = weapon.extraAttack.total;
    terms.push({
      label: 'Extra attacks',
      detail: `${extraAttacks} × ${formatNumber(each)}`,
      amount: extraAttacks * each,
    });
  }
  if (targetChanges) {
    const amount = targetChanges * combat.changedTarget;
    terms.push({ label: 'Changed target', detail: counted(targetChanges, 'time'), amount, page: 19 });
  }
  if (offHand) {
    const twoHanded = knacksOf(attack)['eases-off-hand'];
    terms.push(
      { label: 'Second weapon', amount: combat.offHand, ruling: 'R107' },
      twoHanded && { ...twoHanded, eases: true },
    );
  }
  addTo(terms, underFireLines(attack));
  addTo(terms, calledShotLines(attack));
  addTo(terms, manoeuvreLines(attack));
  if (secondType && weapon.secondTypeId) terms.push({ label: 'Second damage type', amount: tactics.secondType });
  if (stanceOf(attack, 'attacker') === 'attack')
    terms.push({ label: 'Total attack', amount: tactics.totalAttack, ruling: 'R107' });
  addTo(terms, passingLines(attack.rules, attacker, situation.attackerStates, 'attack'));
  terms.push(effortLine(attack, 'attacker'), other);
  return abilityOf(attacker, own, 'attack', terms);
}

/** The penalty on a defence after so many. */
function penaltyAfter({ tables }: Rules, defences: number): number {
  const penalties = tables.combat.repeatedDefences;
  return penalties[clamp(defences, 0, penalties.length - 1)]!;
}

function repeatedLines({ rules, defender }: Attack): Term[] {
  const made = defender.vitals.defences ?? 0;
  const amount = penaltyAfter(rules, made);
  if (amount === 0) return [];
  const free = defender.knacks['free-defences'];
  return [
    { label: 'Repeated defence', detail: `number ${made + 1} this round`, amount, ruling: 'R50' },
    free && {
      ...free,
      detail: 'additional defences',
      amount: penaltyAfter(rules, made - free.amount) - amount,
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
  const isWarded = !!wardOf(attack);
  const own = isWarded || stance === 'attack' ? withoutShield(whole) : whole;
  const terms: Term[] = [];
  if (stance === 'attack')
    terms.push({
      label: 'Total attack',
      detail: 'Defence counts as 0',
      amount: -Math.max(0, own.total),
      ruling: 'R107',
    });
  if (stance === 'defence') terms.push({ label: 'Total defence', amount: totalDefence, ruling: 'R107' });
  if (!isWarded) addTo(terms, repeatedLines(attack));
  addTo(terms, guardingLines(attack));
  const isHindered = rules.campaign?.rules.shotsHinderDefence && isShot(attack) && !isThrown(attack);
  if (isHindered && own.total < againstShots.below)
    terms.push({ label: 'Against a shot', amount: againstShots.penalty, ruling: 'R109' });
  const states = rowsAgainst(attack, rolled);
  if (situation.defenderStates) addTo(states, situation.defenderStates);
  addTo(terms, passingLines(rules, defender, states, 'defence'));
  terms.push(
    effortLine(attack, 'defender'),
    !!situation.defenceModifier && { label: 'Other', amount: situation.defenceModifier },
  );
  const protects = situation.defendsAnother === 'weaker';
  return abilityOf(defender, protects ? inSituations(own, [situations.protecting]) : own, 'defence', terms);
}

/** What stands for a defence that is not made: 0, or for the helpless their Defence as if fully paralysed, if that is less (R94). */
export function undefended(attack: Attack, rolled?: Totals): Value {
  if (attack.defender.fixedDefence) return attack.defender.fixedDefence;
  const none = worked('No defence', [{ label: 'No defence', amount: 0 }]);
  if (attack.defender.hasDamageResistance)
    return worked(none.name, [{ label: 'Damage resistance', amount: 0, ruling: 'R141' }]);
  if (!attack.defender.isHelpless) return none;
  // The dying are in no row of the table of states, so full paralysis is brought in here.
  const { id } = attack.rules.tables.states.find(({ isFloor }) => isFloor)!;
  const own = defenceAbility({ ...attack, situation: { ...attack.situation, defenderStates: [id] } }, rolled);
  return own.total < 0 ? worked(none.name, own.lines) : none;
}
