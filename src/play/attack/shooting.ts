import { counted, formatNumber } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Line } from '#core/engine/sheet.ts';
import { addTo, eased } from '#play/standing.ts';
import { type Attack, knacksOf, statusIn } from './attack.ts';
import { aimActionsOf, bandOf, bandsOf, isGuided, roundsAimed } from './tactics.ts';
import { isAtShip } from './targets.ts';

// The terms of an attack that is made from a distance.

/** "Up to 10 m", "Over 40 m". */
export function bandName(attack: Attack, band: number): string {
  const bands = bandsOf(attack);
  const upTo = bands[band]?.upTo;
  return upTo === undefined ? `Over ${formatNumber(bands[band - 1]?.upTo ?? 0)} m` : `Up to ${formatNumber(upTo)} m`;
}

function rangeLines(attack: Attack): Line[] {
  const { band, metres = 0, pointBlank } = attack.situation;
  const { bonus } = attack.rules.tables.tactics.pointBlank;
  if (pointBlank) return [{ label: 'Point blank', amount: bonus, ruling: 'R103' }];
  const at = bandOf(attack);
  const amount = bandsOf(attack)[at]?.penalty;
  if (!amount) return [];
  if (attack.apart && band === undefined && attack.situation.metres === undefined)
    return [{ label: 'Range', detail: attack.apart.detail, amount, ruling: 'R186' }];
  const line = {
    label: 'Range',
    detail: band === undefined ? `${formatNumber(metres)} m` : bandName(attack, at).toLowerCase(),
    amount,
    ...(attack.weapon.thrown ? { ruling: 'R108' } : { page: 18 }),
  };
  return eased(line, roundsAimed(attack) > 0 && !attack.weapon.thrown && knacksOf(attack)['halves-aimed-range']);
}

function coverLines(attack: Attack): Line[] {
  const { cover } = attack.situation;
  if (!cover) return [];
  const rows = attack.rules.tables.combat.cover;
  const row = rows.findIndex(({ id }) => id === cover);
  const line = { label: 'Cover', detail: rows[row]?.name.toLowerCase(), amount: rows[row]?.penalty ?? 0, page: 19 };
  const { lowersCover } = statusIn(attack);
  if (!lowersCover) return eased(line, knacksOf(attack)['halves-cover']);
  const left = rows[row - lowersCover.steps];
  const detail = left ? `counts as ${left.name.toLowerCase()}` : 'lifts it';
  return [line, { ...lowersCover.source, detail, amount: (left?.penalty ?? 0) - line.amount, eases: true }];
}

function fireLines({ rules, situation: { fire, radius = 1 } }: Attack): Line[] {
  if (!fire) return [];
  const { burst, fullAutomatic } = rules.tables.combat;
  const spread = Math.min(radius, burst.widest);
  if (fire === 'automatic') return [{ label: 'Full automatic', amount: fullAutomatic.penalty, page: 51 }];
  return [{ label: 'Burst', detail: `${spread} m radius`, amount: spread * burst.eachMetre, page: 52 }];
}

function aimLines(attack: Attack): Line[] {
  const { rules, attacker } = attack;
  const rounds = roundsAimed(attack);
  if (rounds === 0 || !isGuided(attack)) return [];
  const { aiming } = rules.tables.tactics;
  const after = (count: number): number => aiming[Math.min(count, aiming.length) - 1] ?? 0;
  const { 'aims-longer': marksman, 'aims-in-an-action': quick } = knacksOf(attack);
  const actions = aimActionsOf(attack);
  const [waited, spent, best] = [after(rounds - actions), after(rounds), after(rounds + (marksman?.amount ?? 0))];
  const perception = rules.campaign?.rules.snipersEye ? (attacker.value?.('perception')?.total ?? 0) : 0;
  const { byValue } = rules.tables;
  const keen = byValue[Math.min(perception, byValue.length) - 1]?.modifier ?? 0;
  return [
    { label: 'Aiming', detail: counted(rounds - actions, 'round'), amount: waited, ruling: 'R103' },
    quick && { ...quick, detail: `${counted(actions, 'action')} of aim`, amount: spent - waited },
    marksman && { ...marksman, detail: `${counted(marksman.amount, 'round')} more`, amount: best - spent },
    { label: 'Sniper’s Eye', detail: 'Perception modifier', amount: Math.max(0, keen - best), page: 18 },
  ].filter((line) => line !== undefined);
}

function movementLines(attack: Attack): Line[] {
  if (!attack.situation.moving && !attack.situation.targetSpeed) return [];
  const { moving, targetSpeed } = attack.rules.tables.tactics;
  const [own, theirs] = [withId(moving, attack.situation.moving), withId(targetSpeed, attack.situation.targetSpeed)];
  const lineOf = (label: string, row: typeof own): Line => ({
    label,
    detail: row?.name.toLowerCase(),
    amount: row?.penalty ?? 0,
    ruling: 'R103',
  });
  return [
    ...eased(lineOf('Moving', own), knacksOf(attack)['shoots-on-the-move'], own === moving[0] ? 1 : 0.5),
    lineOf('Target’s speed', theirs),
  ];
}

export function shootingLines(attack: Attack): Line[] {
  const lines = rangeLines(attack);
  addTo(lines, coverLines(attack));
  addTo(lines, fireLines(attack));
  addTo(lines, aimLines(attack));
  addTo(lines, movementLines(attack));
  // To another ship it is no larger than any target (R157).
  if (isAtShip(attack) ? !attack.attacker.isShip && attack.attacker.name !== undefined : attack.situation.largeTarget)
    lines.push({ label: 'Large target', amount: attack.rules.tables.tactics.largeTarget, ruling: 'R103' });
  return lines;
}
