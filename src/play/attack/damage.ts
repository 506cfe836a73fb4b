import { counted, formatNumber } from '#core/rules/format.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Shield } from '#play/hooks.ts';
import { passesThrough } from '#play/intangible.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { armourAgainst, barrierAgainst } from './armour.ts';
import { type Attack, knacksOf, payloadOf, qualityWith, statusIn, worked } from './attack.ts';
import { isHarmless, isThrown, isTrapped, manoeuvreOf } from './tactics.ts';
import { damageToTarget, targetKindOf } from './targets.ts';
import { rowsOf } from '#core/rules/reference-tables.ts';
import type { Rules } from '#core/rules/rules.ts';
import { remembered } from '#core/rules/remembered.ts';
import { withId } from '#core/rules/lookups.ts';

type DamageType = Tables['damageTypes'][number];

/** One kind of damage meeting the armour. */
export interface Blow {
  type: string;
  base: Value;
  armour: Value;
  barrier?: Value;
  stopped: boolean;
  percentage: number;
  /** The defender's gift that halves damage of this type. */
  halvedBy?: Line;
}

export interface Damage {
  /** The weapon's own, then any electrical damage. */
  blows: Blow[];
  /** What gets past armour and shield, even from a weapon that takes no life. */
  dealt: number;
  shieldLost: number;
  lifeLost: Value;
}

const STEP = 10;

/** The printed table, which a campaign swaps for its edition's. The widest margin comes first. */
const tableUnder = remembered((rules: Rules) => {
  const [, ...rows] = rowsOf(
    rules.reference.find(({ coreExxetTable }) => coreExxetTable)!,
    rules,
  );
  return rows.map(([least, ...cells]) => ({ from: Number(least), cells })).toReversed();
});

/** The percentage of damage dealt. */
export function percentageOf(rules: Rules, margin: number, armour: number): number {
  const row = tableUnder(rules).find(({ from }) => from <= margin);
  if (!row) return 0;
  const { from, cells } = row;
  const column = Math.min(armour, cells.length - 1);
  const cell = cells[column];
  const pastTheEdge = Math.floor((margin - from) / STEP) - (armour - column);
  return typeof cell === 'number' ? Math.max(0, cell + STEP * pastTheEdge) : 0;
}

/** The bonus for a defence that wins by this much. */
export function counterBonus({ tables }: Rules, wonBy: number): number {
  const { share, step, most } = tables.combat.counterattack;
  return Math.min(most, Math.floor((wonBy * share) / step) * step);
}

/** For a hit with no margin to read: all of the damage, less a step for each AT, and half of that if it is saved against. */
export function surePercentage(armour: number, isHalved: boolean): number {
  return Math.max(0, 100 - STEP * armour) / (isHalved ? 2 : 1);
}

/** The defender's shield, if it is on. */
export function shieldOf({ defender, situation }: Attack): Shield | undefined {
  return situation.shieldOff ? undefined : defender.shield;
}

function strengthModifier({ rules, defender }: Attack): number {
  const strength = defender.value('strength')?.total;
  const { byValue } = rules.tables;
  return byValue[Math.min(strength ?? 0, byValue.length) - 1]?.modifier ?? 0;
}

function baseDamage(attack: Attack, damage: Value): Value {
  const { roundsOnTarget = 0, counter } = attack.situation;
  const beam = qualityWith(attack, 'damageEachRound');
  const turned = counter !== undefined && knacksOf(attack)['counters-with-strength'];
  if (!beam && !turned && !isThrown(attack)) return worked('Base damage', damage.lines);
  return worked('Base damage', [
    ...damage.lines,
    isThrown(attack) && {
      label: 'Thrown',
      detail: 'from one hand',
      amount: -(attack.weapon.secondHand ?? 0),
      ruling: 'R121',
    },
    beam && {
      label: beam.name,
      page: beam.page,
      detail: `${counted(roundsOnTarget, 'round')} on target`,
      amount: roundsOnTarget * beam.damageEachRound!,
    },
    turned && {
      ...turned,
      detail: 'the foe’s Strength',
      amount: turned.amount * Math.max(0, strengthModifier(attack)),
    },
  ]);
}

function blowOf(attack: Attack, margin: number, base: Value, type: DamageType): Blow {
  const armour = armourAgainst(attack, type);
  const barrier = barrierAgainst(attack, type);
  const stopped = base.total < (barrier?.total ?? 0);
  const percentage = statusIn(attack).cannotMiss
    ? surePercentage(armour.total, margin <= 0)
    : percentageOf(attack.rules, margin, armour.total);
  const halvedBy = type.halvedBy && attack.defender.knacks[type.halvedBy];
  return { type: type.name, base, armour, barrier, stopped, percentage: stopped ? 0 : percentage, halvedBy };
}

export function damageTypeOf(attack: Attack): DamageType {
  const { damageTypeId, secondTypeId } = payloadOf(attack);
  const { damageTypes } = attack.rules.tables;
  const chosen = (attack.situation.secondType && secondTypeId) || damageTypeId;
  return damageTypes.find(({ id }) => id === chosen) ?? damageTypes[0]!;
}

/** The base damage to a shield that is up, from a weapon that treats shields otherwise than what is behind them. */
function damageToShield(attack: Attack): Value | undefined {
  return shieldOf(attack) && payloadOf(attack).damageTo?.shield;
}

function blowsOf(attack: Attack, margin: number): Blow[] {
  if (isHarmless(attack)) return [];
  const { electricalDamage } = payloadOf(attack);
  const damage = damageToShield(attack) ?? damageToTarget(attack);
  const { damageTypes, combat } = attack.rules.tables;
  const blows = damage ? [blowOf(attack, margin, baseDamage(attack, damage), damageTypeOf(attack))] : [];
  if (electricalDamage)
    blows.push(blowOf(attack, margin, electricalDamage, withId(damageTypes, combat.electrical.type)!));
  return blows;
}

function blowLine({ type, base, armour, barrier, stopped, percentage }: Blow): Line {
  const detail = stopped
    ? `${formatNumber(base.total)} is below the barrier of ${formatNumber(barrier?.total ?? 0)}`
    : `${percentage}% of ${formatNumber(base.total)} against AT ${armour.total}`;
  return { label: `${type} damage`, detail, amount: Math.floor((base.total * percentage) / 100) };
}

/** Adds a line, which takes the damage no lower than 0. */
function change(
  lines: Line[],
  { label, page }: Pick<Line, 'label' | 'page'>,
  detail: string | undefined,
  by: number,
): void {
  lines.push({ label, page, detail, amount: Math.max(-sum(lines), Math.floor(by)) });
}

/** From the margin to the life points lost, in the order of R81. */
export function damageOf(attack: Attack, margin: number): Damage {
  const { defender, situation } = attack;
  const blows = blowsOf(attack, margin);
  const lines = blows.map(blowLine);
  const struck = sum(lines);

  const manoeuvre = manoeuvreOf(attack);
  if (manoeuvre) change(lines, { label: manoeuvre.name }, 'half damage', -sum(lines) / 2);
  const crushes = isTrapped(attack) && qualityWith(attack, 'timesIfTrapped');
  if (crushes) change(lines, crushes, undefined, sum(lines) * (crushes.timesIfTrapped! - 1));
  const ambush = situation.hidden && knacksOf(attack)['strikes-from-hiding'];
  if (ambush) change(lines, ambush, `${ambush.amount}% more from hiding`, (sum(lines) * ambush.amount) / 100);
  const picky = qualityWith(attack, 'harms');
  if (picky?.harms === 'machines' && targetKindOf(attack) !== 'machine')
    change(lines, { ...picky, label: picky.name }, 'harms only machines', -Infinity);

  const passes = passesThrough(attack);
  if (passes) change(lines, { label: 'Intangible' }, passes, -Infinity);

  const shield = shieldOf(attack);
  const shieldLost = Math.min(sum(lines), shield?.left ?? 0);
  if (shield && shieldLost > 0) lines.push({ amount: -shieldLost, ...shield.source });
  const toShield = damageToShield(attack);
  const toTarget = toShield && damageToTarget(attack);
  if (toShield && toTarget) {
    const share = toTarget.total / toShield.total;
    change(
      lines,
      { label: 'Past the shield' },
      `base damage ${toTarget.total}, not ${toShield.total}`,
      sum(lines) * (share - 1),
    );
  }
  const softens = defender.knacks['softens-blows'];
  if (softens) change(lines, softens, undefined, -softens.amount);

  const through = sum(lines);
  for (const blow of blows) {
    if (!blow.halvedBy) continue;
    // Of two kinds of damage, each has its share of what got through.
    const share = struck > 0 ? (through * blowLine(blow).amount) / struck : 0;
    change(lines, blow.halvedBy, `halves ${blow.type} damage`, -share / 2);
  }

  const dealt = sum(lines);
  if (picky?.harms === 'nobody') change(lines, { ...picky, label: picky.name }, 'takes no life points', -Infinity);
  const subdues = qualityWith(attack, 'subdues');
  if (subdues) change(lines, subdues, 'stops at 0 life points', Math.min(0, (defender.life ?? Infinity) - sum(lines)));
  return { blows, dealt, shieldLost, lifeLost: worked('Life points lost', lines) };
}
