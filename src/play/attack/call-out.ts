import { formulaText } from '#core/engine/formula.ts';
import { allOf, counted, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { valueName, withId } from '#core/rules/lookups.ts';
import type { Manoeuvre } from '#core/rules/schema/tactics.ts';
import { attackAbility } from './abilities.ts';
import { strayOf } from './apply.ts';
import type { Aftereffect } from './aftereffects.ts';
import { type Attack, knacksOf, payloadOf, qualitiesOf, statusIn } from './attack.ts';
import { damageOf } from './damage.ts';
import { sweepOf } from './firing.ts';
import { attemptOf, gripOf } from './manoeuvres.ts';
import type { AttackOutcome } from './resolve.ts';
import { isHarmless, isShot, manoeuvreOf, partOf } from './tactics.ts';
import { damageToTarget } from './targets.ts';
import { shipPartOf, stakesOf } from './ship-parts.ts';

/** All that the GM needs besides the total, from a player who does not know the target's figures. */
export interface CallOut {
  /** The weapon's own, then any electrical damage. `to` says whom it is for, unless it is the same for all. */
  damage: { amount: number; type: string; to?: string }[];
  /** "AT ignored 2", "Called shot: head", "Stun 60". */
  terms: { label: string; summary?: string }[];
}

function struggleTerm(attack: Attack, attempt: Manoeuvre): CallOut['terms'][number] {
  const { least, weak, strong } = attack.rules.tables.tactics.struggle;
  return {
    label: `Struggle at ${formatNumber(gripOf(attack, attempt).total)} + d10`,
    summary: `It needs ${least}% against AT 0, and is at ${signed(weak.amount)} below ${weak.below}% and ${signed(strong.amount)} above ${strong.above}%.`,
  };
}

/** What each difficulty of noticing the weapon becomes. */
function detectionTerm(attack: Attack): CallOut['terms'][number] | undefined {
  const steps = knacksOf(attack)['hard-to-detect']?.amount;
  if (!steps) return undefined;
  const { difficulties } = attack.rules.tables;
  const raised = difficulties
    .slice(steps)
    .map((harder, index) => `${difficulties[index]!.target} becomes ${harder.target}`);
  return { label: `${steps} steps harder to detect`, summary: `To notice it, a difficulty of ${raised.join(', ')}.` };
}

/** How the gun was fired, and not how it could have been. */
function fireTerm(attack: Attack): CallOut['terms'][number] | undefined {
  const { fire, radius = 1 } = attack.situation;
  if (!fire) return undefined;
  const spread = Math.min(radius, attack.rules.tables.combat.burst.widest);
  return fire === 'burst'
    ? { label: `Burst ${spread} m`, summary: 'It catches everything within this radius.' }
    : {
        label: `Full automatic ${sweepOf(attack)} m`,
        summary: 'It catches everything in this line, or that enters it this turn.',
      };
}

const WHOM = { machine: 'machines', synthetic: 'synthetics', organic: 'the living', shield: 'shields' };

/** Only the GM knows what the target is, so damage that goes by its kind is given for each kind that it harms. */
function damageCalled(attack: Attack): CallOut['damage'] {
  const blowsOf = (made: Attack): CallOut['damage'] =>
    damageOf(made, 1).blows.map(({ base, type }) => ({ amount: base.total, type }));
  const [own, ...rest] = blowsOf(attack);
  const { damage, damageTo } = payloadOf(attack);
  if (!own || !damageTo) return blowsOf(attack);
  const added = own.amount - (damageToTarget(attack)?.total ?? 0);
  const byAmount = new Map<number, string[]>();
  for (const kind of ['machine', 'synthetic', 'organic', 'shield'] as const) {
    const total = (damageTo[kind] ?? (kind === 'shield' ? undefined : damage))?.total;
    if (total) byAmount.set(total, [...(byAmount.get(total) ?? []), WHOM[kind]]);
  }
  return [...[...byAmount].map(([total, whom]) => ({ ...own, amount: total + added, to: allOf(whom) })), ...rest];
}

function aftereffectTerm({ rules }: Attack, effect: Aftereffect): CallOut['terms'][number] {
  const { name, of, save, rounds, roundsIfSaved, damage, piercing, armourLost } = effect;
  const what = of ? `${name} (${allOf(of.map((kind) => WHOM[kind]))})` : name;
  const reaches = save && `${valueName(rules, save.uses)} reaches ${save.difficulty.total}`;
  const saved = roundsIfSaved ? `, only ${counted(roundsIfSaved, 'round')} if ${reaches}` : ` unless ${reaches}`;
  const facts = [
    damage && `${damage} base damage a round`,
    piercing && `${piercing} damage a round that ignores armour`,
    armourLost && `AT −${armourLost}`,
    rounds && `for ${typeof rounds === 'number' ? counted(rounds, 'round') : `${formulaText(rounds)} rounds`}`,
  ].filter(Boolean);
  return {
    label: save ? what + saved : what,
    summary: `If any damage gets through${facts.length > 0 ? `: ${facts.join(', ')}` : ''}.`,
  };
}

export function callOutOf(attack: Attack): CallOut {
  const { penetration, strength } = payloadOf(attack);
  const { ignoresArmour, cannotMiss } = statusIn(attack);
  const [part, manoeuvre] = [partOf(attack), manoeuvreOf(attack)];
  const module = shipPartOf(attack);
  const attempt = attemptOf(attack);
  const damage = damageCalled(attack);
  const ambush = attack.situation.hidden && knacksOf(attack)['strikes-from-hiding'];
  const terms = [
    cannotMiss && { label: 'Cannot miss', summary: 'A defence that reaches the total halves the damage.' },
    ignoresArmour
      ? { label: 'Ignores armour', summary: `Unless: ${ignoresArmour.unless}.` }
      : penetration.total !== 0 && { label: `AT ignored ${formatNumber(penetration.total)}` },
    strength &&
      !attempt && { label: `Weapon Strength ${formatNumber(strength.total)}`, summary: 'It may knock them down.' },
    part && { label: `Called shot: ${part.name.toLowerCase()}`, summary: part.vital && 'A vital point.' },
    module && { label: `Called shot: ${module.name.toLowerCase()}`, summary: stakesOf(attack, module) },
    manoeuvre && { label: manoeuvre.name, summary: manoeuvre.summary },
    manoeuvre && !isHarmless(attack) && { label: 'Half damage' },
    attempt?.check && struggleTerm(attack, attempt),
    ambush && { label: `${ambush.amount}% more damage from hiding` },
    ...(payloadOf(attack).aftereffects ?? []).map((effect) => aftereffectTerm(attack, effect)),
    detectionTerm(attack),
    fireTerm(attack),
    ...qualitiesOf(attack).filter(({ label, automatic }) => !automatic && !damage.some(({ type }) => type === label)),
  ];
  return { damage, terms: terms.flatMap((term) => (term ? { label: term.label, summary: term.summary } : [])) };
}

/** The total against each kind of cover, for an attack that catches whoever is there. */
export function totalsByCover(attack: Attack, { attack: { total } }: AttackOutcome): { name: string; total: number }[] {
  if (!isShot(attack) || statusIn(attack).cannotMiss) return [];
  const rows = attack.rules.tables.combat.cover;
  const die = total - attackAbility(attack).total;
  return [undefined, ...rows.map(({ id }) => id)].map((cover) => ({
    name: withId(rows, cover)?.name ?? 'None',
    total: attackAbility({ ...attack, situation: { ...attack.situation, cover } }).total + die,
  }));
}

/** The line for the log. */
export function calledOutNote(attack: Attack, outcome: AttackOutcome, taken: string[]): string {
  const { attacker, defender, weapon, situation } = attack;
  const { damage, terms } = callOutOf(attack);
  const who = `${oneLine(attacker.name ?? '')} (${oneLine(weapon.name)})`;
  const total = `${oneLine(defender.name ?? 'an opponent')}: ${formatNumber(outcome.attack.total)}`;
  if (situation.sameShot) return `${who} also attacks ${total}.`;
  const facts = [
    ...damage.map(({ amount, type, to }) => `${formatNumber(amount)} ${type} damage${to ? ` to ${to}` : ''}`),
    ...terms.map(({ label }) => oneLine(label)),
  ];
  return `${[`${who} attacks ${total}`, facts.join(', '), ...strayOf(outcome), ...taken].filter(Boolean).join('. ')}.`;
}
