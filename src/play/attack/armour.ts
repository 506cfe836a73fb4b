import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { type Attack, knacksOf, payloadOf, qualityWith, statusIn, worked } from './attack.ts';
import { isShot, partOf } from './tactics.ts';
import { isAtShip } from './targets.ts';
import { addTo } from '#play/standing.ts';

/** What this attack does to an AT, in the order of R80. */
function changesTo(attack: Attack, type: string, at: number, againstFirearms = Math.floor(at / 2)): Line[] {
  const { rules, weapon, defender, situation } = attack;
  const isArchaic = situation.archaicArmour || defender.armour(type).againstFirearms !== undefined;
  const lines: Line[] = [];
  if (isArchaic && weapon.category === 'firearm' && rules.tables.combat.physicalTypes.includes(type))
    lines.push({ label: 'Archaic armour', page: 51, ruling: 'R123', detail: 'half', amount: againstFirearms - at });
  const piercer = qualityWith(attack, 'halvesArmour');
  if (piercer)
    lines.push({ label: piercer.label, page: piercer.page, detail: 'half', amount: -Math.ceil((at + sum(lines)) / 2) });
  return lines;
}

/** Penetration takes an AT no lower than 0, and a soft round gains nothing for bare skin. */
function penetrationLine(attack: Attack, at: number): Line {
  return { label: 'AT ignored', amount: at > 0 ? -Math.min(at, payloadOf(attack).penetration.total) : 0 };
}

function ignoredBy(attack: Attack): Pick<Line, 'label' | 'ruling'> | undefined {
  return attack.situation.armourHolds ? undefined : statusIn(attack).ignoresArmour?.source;
}

export function armourAgainst(attack: Attack, type: { id: string; name: string }): Value {
  const { rules, defender, situation } = attack;
  const { at = 0, againstFirearms } = defender.armour(type.id);
  const lines: Line[] = [{ label: `AT against ${type.name}`, amount: at }];
  for (const { name, armourLost = 0 } of defender.vitals.conditions ?? [])
    if (armourLost > 0) lines.push({ label: name, amount: -Math.min(sum(lines), armourLost) });
  // Of armour that has been worn down, what is left is halved.
  addTo(lines, changesTo(attack, type.id, sum(lines), sum(lines) === at ? againstFirearms : undefined));
  const site = partOf(attack)?.site;
  const implant = site && defender.implantAt?.(site);
  if (implant && implant.amount > sum(lines)) {
    lines.push({ ...implant, detail: `AT ${implant.amount}`, amount: implant.amount - sum(lines) });
  }
  const carried = !defender.carriedShield?.down && defender.carriedShield?.facing;
  if (carried && situation.shieldFacing && isShot(attack) && rules.tables.combat.physicalTypes.includes(type.id)) {
    lines.push(carried);
  }
  const ignored = ignoredBy(attack);
  lines.push(
    ignored ? { ...ignored, detail: 'ignores armour', amount: -sum(lines) } : penetrationLine(attack, sum(lines)),
  );
  const over = isAtShip(attack) ? 0 : sum(lines) - rules.tables.highestAt;
  if (over > 0) lines.push({ label: `At most ${rules.tables.highestAt}`, amount: -over, ruling: 'R99' });
  return worked('Armour', lines);
}

/** The barrier follows the suit's AT as this weapon meets it (p. 56). */
export function barrierAgainst(attack: Attack, type: { id: string; ignoresBarrier?: boolean }): Value | undefined {
  const { rules, defender } = attack;
  const { barrier: own, barrierAt: at = 0 } = defender.armour(type.id);
  if (!own || type.ignoresBarrier || ignoredBy(attack)) return undefined;
  const changes = changesTo(attack, type.id, at);
  changes.push(penetrationLine(attack, at + sum(changes)));
  for (const line of changes) line.amount *= rules.tables.armour.barrierPerAt;
  const lines = [{ label: 'Damage barrier', amount: own, page: 56, ruling: 'R38' }, ...changes];
  const pierces = knacksOf(attack)['pierces-barrier'];
  if (pierces) lines.push({ ...pierces, amount: -Math.min(sum(lines), pierces.amount) });
  return worked('Barrier', lines);
}
