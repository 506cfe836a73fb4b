import type { Condition } from '#play/vitals.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Value } from '#core/engine/sheet.ts';
import { passesThrough } from '#play/intangible.ts';
import { unconscious } from '#play/life.ts';
import { dieLines, rollD100, type Rolled } from '#play/roll.ts';
import { attackAbility, defenceAbility, undefended } from './abilities.ts';
import { type Attack, isRolled, makesDefence, qualityWith, statusIn, worked } from './attack.ts';
import type { ForcedCheck } from './check.ts';
import { criticalOf } from './critical.ts';
import { counterBonus, type Damage, damageOf, shieldOf } from './damage.ts';
import { type Fumble, fumbleOf } from './firing.ts';
import { manoeuvreCheck } from './manoeuvres.ts';
import { sameShotOf } from './same-shot.ts';
import { type Scatter, scatterOf } from './scatter.ts';
import { checksOnShip, inflictedBy, specialChecks } from './special-checks.ts';
import { knockDownOf } from './strength-checks.ts';
import { isHarmless, isShot, manoeuvreOf } from './tactics.ts';
import { isAtShip } from './targets.ts';
import { rolledWith, type Totals } from '#play/procedure.ts';
import { type Block, blockOf } from './ward.ts';
import { avertedBy } from './averted.ts';
import { addTo } from '#play/standing.ts';
import type { Dice } from '#core/engine/dice.ts';

export interface AttackDice {
  attack?: Rolled;
  defence?: Rolled;
  checks?: Totals;
}

export interface AttackOutcome {
  attack: Value;
  /** The attacker's, unless they throw none. */
  die?: Rolled;
  /** Left out when the gun failed, or the grenade strayed. */
  defence?: Value;
  /** The defender's, if they throw one. */
  defenceDie?: Rolled;
  fumble?: Fumble;
  /** Why it cannot touch the target, who then makes no defence. */
  averted?: string;
  /** Of a grenade that was fumbled. It is among the checks too. */
  scatter?: Scatter;
  margin: number;
  /** Only on a hit. */
  damage?: Damage;
  /** Only on a miss, where a ward made the defence. */
  block?: Block;
  /** The bonus, when the defender's own roll beats a melee attack. */
  counter?: number;
  checks: ForcedCheck[];
  /** What the defender is left with, from the checks that have been rolled and from the hit itself. */
  conditions: Condition[];
}

/** A shield's fixed result stands in for a worse one (R81). */
function withShield(attack: Attack, own: Value): Value {
  const shield = shieldOf(attack);
  if (!shield || shield.defence <= own.total) return own;
  const { label, page, ruling } = shield.source;
  return worked('Defence', [
    ...own.lines,
    { label, page, ruling, detail: `defends at ${shield.defence}`, amount: shield.defence - own.total },
  ]);
}

/** One who fails to defend another does not spare them (R107). */
function guardFailed({ situation }: Attack, margin: number): ForcedCheck | undefined {
  if (!situation.defendsAnother || margin <= 0) return undefined;
  const text = `They are hit too. For them it is an attack of ${formatNumber(margin)}, with no defence.`;
  return { name: 'The one defended', dice: [], result: { working: [], text, conditions: [] } };
}

/** Of all that a hit may bring on, a ship suffers only a critical and what harms machines (R156). */
function aftermathForShip(
  attack: Attack,
  criticals: (ForcedCheck | undefined)[],
  dealt: number,
  rolled: Totals,
): Pick<AttackOutcome, 'checks' | 'conditions'> {
  const checks = [...criticals, ...checksOnShip(attack, dealt, rolled)].filter((check) => check !== undefined);
  return { checks, conditions: checks.flatMap(({ result }) => result?.conditions ?? []) };
}

function aftermath(
  attack: Attack,
  margin: number,
  damage: Damage | undefined,
  rolled: Totals,
): Pick<AttackOutcome, 'checks' | 'conditions'> {
  if (passesThrough(attack)) return { checks: [], conditions: [] };
  const lost = damage?.lifeLost.total ?? 0;
  const checks: (ForcedCheck | undefined)[] = [criticalOf(attack, lost, rolled)];
  if (isAtShip(attack)) return aftermathForShip(attack, checks, damage?.dealt ?? 0, rolled);
  addTo(checks, specialChecks(attack, !!damage && !isHarmless(attack), damage?.dealt ?? 0, rolled));
  if (damage) checks.push(manoeuvreCheck(attack, margin, rolled));
  if (damage && !manoeuvreOf(attack)) checks.push(knockDownOf(attack, damage, rolled));
  if (makesDefence(attack)) checks.push(guardFailed(attack, margin));
  const made = checks.filter((check) => check !== undefined);
  const conditions = inflictedBy(attack);
  const subdued = damage?.dealt && qualityWith(attack, 'subdues') && lost >= (attack.defender.life ?? Infinity);
  if (subdued) conditions.push(unconscious('Subdued.'));
  for (const { result } of made) if (result) addTo(conditions, result.conditions);
  return { checks: made, conditions };
}

function withDie({ name, lines }: Value, die: Rolled): Value {
  return worked(name, [...lines, ...dieLines(die)]);
}

/**
 * Everything that follows from the dice, or nothing while a die of the attack or the defence is missing. With `rest`,
 * such a die is rolled as it is called for, and so are all the checks.
 */
export function resolveAttack(attack: Attack, dice: AttackDice, rest?: Dice): AttackOutcome | undefined {
  const shot = sameShotOf(attack);
  const totals = rest ? rolledWith(rest) : (dice.checks ?? {});
  const ability = attackAbility(attack);
  const hasDie = isRolled(attack);
  const die = hasDie ? (shot?.die ?? dice.attack ?? (rest && rollD100(rest, ability.roll))) : undefined;
  if (hasDie && !die) return undefined;
  const struck = die ? withDie(ability, die) : ability;
  const fumble = die && !shot ? fumbleOf(attack, die) : undefined;
  const averted = fumble?.fault ? undefined : avertedBy(attack);
  if (fumble?.fault ?? averted) return { attack: struck, die, fumble, averted, margin: 0, checks: [], conditions: [] };
  const scatter = die?.kind === 'fumble' && !shot ? scatterOf(attack, totals) : undefined;
  if (scatter?.isNear === false) return { attack: struck, die, scatter, margin: 0, checks: [scatter], conditions: [] };

  const guard = makesDefence(attack) ? defenceAbility(attack, totals) : undefined;
  const defenceDie = guard && (dice.defence ?? (rest && rollD100(rest, guard.roll)));
  if (guard && !defenceDie) return undefined;
  const own = guard ? withDie(guard, defenceDie!) : worked('Defence', undefended(attack, totals).lines);
  const defence = withShield(attack, own);
  const margin = struck.total - defence.total;
  const damage = margin > 0 || statusIn(attack).cannotMiss ? damageOf(attack, margin) : undefined;
  const block = damage ? undefined : blockOf(attack);
  const counter =
    guard && !damage && !isShot(attack) && !isAtShip(attack) && own.total > struck.total
      ? counterBonus(attack.rules, own.total - struck.total)
      : undefined;
  const { checks, conditions } = aftermath(attack, margin, damage, totals);
  if (scatter) checks.unshift(scatter);
  return {
    attack: struck,
    die,
    defence,
    defenceDie,
    fumble,
    block,
    scatter,
    margin,
    damage,
    counter,
    checks,
    conditions,
  };
}
