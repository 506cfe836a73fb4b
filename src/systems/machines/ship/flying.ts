import { formatNumber } from '#core/rules/format.ts';
import { rowForValue } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { capped, ifAny, summed } from '#core/engine/values/sums.ts';
import type { Crew } from '#systems/machines/crew.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import { type ShipBuild, sizeLine } from './hull.ts';
import { formatSublight, type ShipModuleLine, type ShipSheet } from './sheet.ts';

export function speedsOf({ tally, hull }: ShipBuild, modules: ShipModuleLine[]): Pick<ShipSheet, 'sublight' | 'fold'> {
  const { below, speed } = tally.rules.starships.crawl;
  const [engine, drive] = ['engine', 'fold'].map((role) => modules.find((module) => module.role === role));
  const lines: Line[] = [];
  if (engine && hull) {
    lines.push({ label: engine.name, amount: engine.gives, page: engine.page });
    lines.push(sizeLine(hull.size, -hull.size.drag, 32, 'R45'));
    if (sum(lines) < below) lines.push({ label: 'A crawl at least', amount: speed - sum(lines), page: 32 });
  }
  const detail = `${formatNumber(drive?.gives ?? 0)} × sub-light ${formatSublight(sum(lines))}`;
  const folding = drive ? [{ label: drive.name, detail, amount: (drive.gives * sum(lines)) / 100, page: 32 }] : [];
  return {
    sublight: summed('sublight', 'Sub-light speed, % of light', lines),
    fold: summed('fold', 'Fold speed, × light', folding),
  };
}

export function pilotedFigures(
  { tally, hull }: ShipBuild,
  manoeuvre: number,
  pilot: Crew | undefined,
): Pick<ShipSheet, 'defence' | 'initiative' | 'evasion'> {
  const own = (id: string, name: string): Line =>
    pilot ? { label: `${pilot.name}’s ${name}`, amount: pilot.figure(id) } : { label: 'No pilot', amount: 0 };
  const piloting = own('piloting', 'Piloting');
  const cap = { label: `Capped at Piloting ${formatNumber(piloting.amount)}`, page: 36, ruling: 'R46' };
  const withinSkill = (lines: Line[]): Line[] => (pilot ? capped(lines, piloting.amount, cap) : lines);
  const bySize = hull ? [sizeLine(hull.size, hull.size.initiative, 36, 'R68')] : [];
  const modifier = (label: string, amount: number): Line => ({ label, detail: 'modifier', amount, page: 36 });
  const handling = hull
    ? [
        ...ifAny(modifier('Without the pilot’s AGI', 0 - (pilot?.modifier('agility') ?? 0))),
        modifier(`Manoeuvre ${manoeuvre}`, rowForValue(tally.rules, manoeuvre).modifier),
      ]
    : [];
  return {
    defence: summed('defence', 'Defence', withinSkill([own('defence', 'Defence'), ...handling])),
    initiative: summed('initiative', 'Initiative', withinSkill([own('initiative', 'initiative'), ...bySize])),
    evasion: summed('evasion', 'Evasive Defence', [piloting, ...bySize]),
  };
}

/** Until others take those stations, the pilot does it all. */
export function skillsOf(pilot: Crew | undefined): ShipSheet['skills'] {
  const skill = (id: string, name: string): Value =>
    summed(id, name, [{ label: pilot ? `${pilot.name}’s ${name}` : 'No pilot', amount: pilot?.figure(id) ?? 0 }]);
  return {
    piloting: skill('piloting', 'Piloting'),
    computers: skill('computers', 'Computers'),
    repair: skill('repair', 'Repair'),
  };
}

export function turnsTable({ starships: { turns }, tables: { difficulties } }: Rules): Rows {
  return [
    ['Turn', ...turns.map(({ degrees }) => `${degrees}°`)],
    ['Difficulty', ...turns.map(({ target }) => difficulties.find((one) => one.target === target)?.name ?? target)],
  ];
}
