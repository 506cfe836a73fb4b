import type { Line, Value } from '#core/engine/sheet.ts';
import type { Condition } from '#play/vitals.ts';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { roundsIn } from '#play/fading.ts';
import { aftereffectChecks } from './aftereffects.ts';
import {
  type Attack,
  knacksOf,
  payloadOf,
  qualitiesOf,
  type Quality,
  qualityOf,
  qualityWith,
  worked,
} from './attack.ts';
import { type ForcedCheck, forcedCheck, ignored, unresisted, type Verdict } from './check.ts';
import { plainSpecial } from './typed.ts';
import { fireRow, onFire, spreadThin } from '#play/fire.ts';
import { roll, type Steps, type Totals } from '#play/procedure.ts';
import { inState } from '#play/states.ts';
import { addTo } from '#play/standing.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';

type Rule = NonNullable<Quality['check']>;

const FACES = 100;

function usedFor(rule: Rule): string {
  return rule.with ?? 'physical-resistance';
}

function actionsLost({ defender }: Attack, failure: number, each: number): Condition[] {
  const lost = Math.floor(failure / each);
  if (lost > (defender.value('actions')?.total ?? Infinity))
    return [{ name: 'Stunned', state: 'stunned', rounds: failure }];
  // The rest of this round, and the next.
  return lost > 0 ? [{ name: `Loses ${counted(lost, 'action')} next round`, rounds: 2 }] : [];
}

function conditionsFor(attack: Attack, cause: string, rule: Rule, failure: number): Condition[] {
  const { penalty, actionLostEach, failures = [] } = rule;
  if (failure <= 0) return [];
  const conditions: Condition[] = [];
  if (penalty) {
    const { name, note, to, fades, fadesPer } = penalty;
    conditions.push({ name, note, cause, to, amount: -failure, fades, fadesPer });
  }
  if (actionLostEach) conditions.push(...actionsLost(attack, failure, actionLostEach));
  const worst = failures.findLast(({ from }) => failure >= from);
  if (worst) {
    const toFade = failure - failures[0]!.from + 1;
    const lasts = penalty && Math.ceil((toFade * roundsIn(attack.rules, penalty.fadesPer)) / penalty.fades);
    const { from, name, note, row, state, rounds = lasts } = worst;
    const against = rule.beforeDefence && cause;
    conditions.push({ kind: `${cause}/${from}`, name, note, row, against, state, rounds });
  }
  return conditions;
}

function inWords({ rules }: Attack, { name, amount, to }: Condition): string {
  return amount && to ? `${name} (${formatNumber(amount)} to ${valueName(rules, to)})` : name;
}

function* resisting(attack: Attack, quality: Quality, rule: Rule, difficulty: Value, target: Line[]): Steps<Verdict> {
  const spared = ignored(attack, usedFor(rule), difficulty);
  if (spared) return spared;
  const die = yield* roll(`${quality.name} die`, '1d100', quality.id);
  const resistance = worked('Resistance', [...target, { label: 'Die', amount: die }]);
  const failure = difficulty.total - resistance.total;
  const conditions = conditionsFor(attack, quality.id, rule, failure);
  const effects = conditions.length > 0 ? allOf(conditions.map((one) => inWords(attack, one))) : 'too little to matter';
  return {
    working: [difficulty, resistance],
    text: failure > 0 ? `Failed by ${failure}: ${effects}.` : 'Resisted.',
    conditions,
  };
}

/** `type` is the id of the type of damage that the quality comes with. */
function resisted(
  attack: Attack,
  quality: Quality,
  rule: Rule,
  dealt: number,
  rolled: Totals,
  type?: string,
): ForcedCheck {
  const { name, page, amount } = quality;
  const uses = usedFor(rule);
  const difficulty = worked('Difficulty', [
    { label: name, amount, page },
    rule.plusDamage && { label: 'Damage', amount: dealt },
  ]);
  const more = (attack.defender.vitals.conditions ?? [])
    .filter(({ cause }) => rule.penalty?.builds && cause === quality.id)
    .map((dose) => ({ label: 'Earlier dose', amount: dose.amount ?? 0, page }));
  const bonuses = [...(quality.bonuses ?? []), ...(type ? [type] : [])];
  return forcedCheck(attack, rolled, { name, uses, bonuses, more }, (target) =>
    resisting(attack, quality, rule, difficulty, target),
  );
}

/** The fire's level is the damage and a die, which nothing resists (R100). */
function ignition({ rules, defender }: Attack, { name, page }: Quality, dealt: number, rolled: Totals): ForcedCheck {
  function* catching(): Steps<Verdict> {
    const die = { label: 'Die', amount: yield* roll('Fire die', '1d100', 'fire') };
    const bulk = defender.hasDamageResistance && spreadThin(rules, dealt + die.amount);
    const level = worked('Level of the fire', [{ label: 'Damage', detail: name, amount: dealt, page }, die, bulk]);
    const row = fireRow(rules, level.total);
    const text = row ? `${row.name}, at level ${level.total}.` : 'Does not catch.';
    return { working: [level], text, conditions: row ? [onFire(level.total)] : [] };
  }
  return unresisted('Fire', rolled, catching);
}

/** What the defender is left with from an earlier meeting with this weapon. */
function heldAgainst({ defender }: Attack, { id }: Quality): Condition[] {
  return defender.vitals.conditions?.filter(({ against }) => against === id) ?? [];
}

/** The rows that count only against this weapon: from an earlier attack, or from this one's `rolled` check (R101). */
export function rowsAgainst(attack: Attack, rolled: Totals = {}): string[] {
  const rows: string[] = [];
  for (const quality of qualitiesOf(attack)) {
    if (!quality.check?.beforeDefence) continue;
    const fresh = resisted(attack, quality, quality.check, 0, rolled).result?.conditions ?? [];
    for (const { row } of [...heldAgainst(attack, quality), ...fresh]) if (row) rows.push(row);
  }
  return rows;
}

/** Each way in which a check before the defence can go: a die that goes so, and the chance of one. */
export function waysBeforeDefence(attack: Attack): { rolled: Totals; chance: number }[] {
  const quality = qualitiesOf(attack).find(({ check }) => check?.beforeDefence);
  if (!quality || !attack.defender.value(usedFor(quality.check!))) return [{ rolled: {}, chance: 1 }];
  const ways = new Map<string, { rolled: Totals; chance: number }>();
  for (let face = 1; face <= FACES; face += 1) {
    const rolled = { [quality.id]: face };
    const rows = [...new Set(rowsAgainst(attack, rolled))].join();
    ways.set(rows, { rolled, chance: (ways.get(rows)?.chance ?? 0) + 1 / FACES });
  }
  return [...ways.values()];
}

function isForced(attack: Attack, quality: Quality, rule: Rule, hit: boolean, dealt: number): boolean {
  if (rule.needsFlesh && attack.defender.isMachine) return false;
  if (rule.beforeDefence) return heldAgainst(attack, quality).length === 0;
  return (rule.plusDamage ?? rule.needsDamage) ? dealt > 0 : hit;
}

const shocksUnder = remembered((rules: Rules) =>
  plainSpecial(rules, rules.tables.combat.electrical.special).map((one) => qualityOf(rules, one)),
);

function forcedBy(
  attack: Attack,
  quality: Quality,
  type: string | undefined,
  hit: boolean,
  dealt: number,
  rolled: Totals,
): ForcedCheck[] {
  const rule = quality.check;
  if (!rule || !isForced(attack, quality, rule, hit, dealt)) return [];
  return [resisted(attack, quality, rule, dealt, rolled, type)];
}

/** A check that adds the damage needs some to get through; the others need only a hit (R84). */
export function specialChecks(attack: Attack, hit: boolean, dealt: number, rolled: Totals): ForcedCheck[] {
  const { rules } = attack;
  const { combat } = rules.tables;
  const type = payloadOf(attack).damageTypeId;
  const own = qualitiesOf(attack);
  const checks: ForcedCheck[] = [];
  for (const quality of own) addTo(checks, forcedBy(attack, quality, type, hit, dealt, rolled));
  if (knacksOf(attack).shocks && !own.some(({ id }) => id === combat.electrical.special))
    for (const shock of shocksUnder(rules))
      addTo(checks, forcedBy(attack, shock, combat.electrical.type, hit, dealt, rolled));
  const fiery = own.find(({ ignites }) => ignites && (ignites === 'hit' ? hit : dealt > 0));
  if (fiery) checks.push(ignition(attack, fiery, dealt, rolled));
  if (dealt > 0) addTo(checks, aftereffectChecks(attack, rolled));
  return checks;
}

/** Only a pulse, and none that a person carries. One that is typed in is taken on trust. */
export function checksOnShip(attack: Attack, dealt: number, rolled: Totals): ForcedCheck[] {
  const pulse = qualityWith(attack, 'harms');
  if (pulse?.harms !== 'machines' || !(attack.attacker.isShip || attack.attacker.name === undefined)) return [];
  return forcedBy(attack, pulse, payloadOf(attack).damageTypeId, dealt > 0, dealt, rolled);
}

/** What fills the area, whether the attack hits or not (R101). */
export function inflictedBy(attack: Attack): Condition[] {
  if (!qualityWith(attack, 'inflicts')) return [];
  return qualitiesOf(attack).flatMap(({ id, inflicts }) => {
    if (!inflicts || (inflicts.hazard && attack.defender.isProtectedFrom?.(inflicts.hazard))) return [];
    return [inState(attack.rules, inflicts.row, { kind: id, forFight: true, ...inflicts })];
  });
}
