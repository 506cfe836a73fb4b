import type { Condition, Vitals } from '#play/vitals.ts';
import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { isIntangible } from '#play/intangible.ts';
import type { Rolled } from '#play/roll.ts';
import { roundsLeft, spendShots } from '#play/weapons.ts';
import { type Attack, knacksOf, statusIn, worked } from './attack.ts';
import type { Attacker } from './sides.ts';
import { bandsOf, isGuided, stanceOf } from './tactics.ts';

/** The rounds that this attack takes from the clip (R79). */
export function shotsOf(attack: Attack): number {
  const { rules, weapon, situation } = attack;
  const { clip } = weapon;
  if (!clip || situation.sameShot) return 0;
  if (situation.fire === 'burst') return statusIn(attack).burstShots ?? 1;
  return situation.fire === 'automatic' ? Math.ceil(clip.total * rules.tables.combat.fullAutomatic.clipShare) : 1;
}

/** How long a line full automatic fire sweeps, in metres. */
export function sweepOf({ rules, weapon }: Attack): number {
  return Math.floor((weapon.clip?.total ?? 0) / rules.tables.combat.fullAutomatic.shotsEachMetre);
}

/** The weapon and a launcher's grenade, each with its shots. A further target of the same shot takes nothing. */
function spentBy(attack: Attack): { weapon: Weapon; shots: number }[] {
  const { weapon, grenade, situation } = attack;
  if (situation.sameShot) return [];
  const fired = { weapon, shots: shotsOf(attack) };
  return grenade ? [fired, { weapon: grenade, shots: grenade.clip ? 1 : 0 }] : [fired];
}

/** Takes and starts all that the attack does, and says so for the log. A weapon that is out of use takes nothing. */
export function fire(draft: Vitals, attack: Attack, dice: Dice): string[] {
  const taken: string[] = [];
  for (const { weapon, shots } of spentBy(attack)) {
    const status = statusIn({ attacker: attack.attacker, weapon });
    if (status.locks.length > 0) continue;
    if (status.use) taken.push(status.use(draft, shots, dice));
    else spendShots(draft, weapon, shots);
  }
  return taken;
}

function supplyWarnings(attacker: Attacker, weapon: Weapon, shots: number): string[] {
  const { locks, stock } = statusIn({ attacker, weapon });
  const left = roundsLeft(attacker, weapon, stock);
  if (locks.length > 0 || shots <= left) return locks;
  return [`This takes ${counted(shots, 'shot')}, and the clip has ${left}. Reload first.`];
}

/** How many attacks a round this weapon allows after the first. */
export function extraAttacksOf(attack: Attack): number {
  if (attack.weapon.attacksPerRound) return attack.weapon.attacksPerRound - 1;
  return (attack.weapon.attack.roll?.masteries ?? 0) + (knacksOf(attack)['more-attacks']?.amount ?? 0);
}

/** Why this attack should not be possible. The table has the last word, so none of them stops it. */
export function warningsOf(attack: Attack): string[] {
  const { attacker, weapon, situation } = attack;
  if (situation.sameShot) return [];
  const extra = extraAttacksOf(attack);
  const last = bandsOf(attack).at(-1);
  const reach = last ? last.upTo : weapon.range?.total;
  const out = !statusIn(attack).unguided && attacker.hindrance;
  return [
    !!out && `${oneLine(out)}: cannot act.`,
    isIntangible({ ...attack, vitals: attacker.vitals }) && 'Intangible: this attack touches nothing.',
    isGuided(attack) && stanceOf(attack, 'attacker') === 'defence' && 'Total defence: no attacks until the round ends.',
    ...spentBy(attack).flatMap((one) => supplyWarnings(attacker, one.weapon, one.shots)),
    (situation.extraAttacks ?? 0) > extra && `This weapon allows ${counted(extra, 'extra attack')} a round.`,
    !!attack.apart?.metres && weapon.category === 'natural' && `They are ${attack.apart.detail} apart.`,
    reach !== undefined && (situation.metres ?? 0) > reach && `This weapon reaches only ${formatNumber(reach)} m.`,
  ].filter((warning) => warning !== false);
}

export interface Fumble {
  level: Value;
  /** What became of the gun. With this, no shot is fired (R83). */
  fault?: Condition;
  explodes?: Tables['combat']['fumbles'][number]['explodes'];
}

/** The second die of a firearm's fumble, read on the table of p. 50. */
export function fumbleOf(attack: Attack, { kind, faces }: Rolled): Fumble | undefined {
  const { weapon, rules } = attack;
  if (kind !== 'fumble' || weapon.category !== 'firearm') return undefined;
  const { 'milder-fumbles': milder, 'only-jams': reliable } = knacksOf(attack);
  const die = faces[1] ?? 0;
  const level = worked('Fumble', [
    { label: 'Second die', amount: die, page: 50, ruling: 'R83' },
    milder && { ...milder, amount: -Math.min(die, milder.amount) },
  ]);
  const { fumbles } = rules.tables.combat;
  const rolled = fumbles.find(({ upTo }) => level.total <= upTo);
  const row = rolled?.note && reliable ? fumbles.find(({ note }) => note) : rolled;
  if (!row?.note) return { level };
  const note = row === rolled ? row.note : `${reliable?.label} weapons only jam. ${row.note}`;
  return {
    level,
    explodes: row.explodes,
    fault: { kind: `fumble/${row.upTo}`, name: `${row.name}: ${weapon.name}`, note, weapon: weapon.key },
  };
}
