import { formatNumber } from '#core/rules/format.ts';
import { rowForValue } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { capped, ifAny, summed } from '#core/engine/values/sums.ts';
import { AVERAGE_SCORE } from '#systems/machines/crew.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import { type ShipBuild, sizeLine } from './hull.ts';
import { formatSublight, type ShipModuleLine, type ShipSheet } from './sheet.ts';
import { figureAt, linesAt, type Station } from './stations.ts';

type ShipSize = NonNullable<ShipSheet['frame']>['size'];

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

type Crewed = Pick<ShipSheet, 'defence' | 'initiative' | 'evasion' | 'skills'>;

/** The figures that depend on who is at the stations, but for the guns'. */
export function crewedFigures(
  rules: Rules,
  size: ShipSize | undefined,
  manoeuvre: number,
  stations: Station[],
): Crewed {
  const helm = stations[0]!;
  const pilot = helm.lock ? undefined : helm.hand;
  const own = (id: string, name: string): Line[] => linesAt(rules, helm, id, name);
  const piloting = figureAt(rules, helm, 'piloting');
  const cap = { label: `Capped at Piloting ${formatNumber(piloting.total)}`, page: 36, ruling: 'R46' };
  const withinSkill = (lines: Line[]): Line[] => (pilot ? capped(lines, piloting.total, cap) : lines);
  const bySize = size ? [sizeLine(size, size.initiative, 36, 'R68')] : [];
  const modifier = (label: string, amount: number): Line => ({ label, detail: 'modifier', amount, page: 36 });
  const agility = pilot ? rowForValue(rules, pilot.figures.agility ?? AVERAGE_SCORE).modifier : 0;
  const handling = size
    ? [
        ...ifAny(modifier('Without the pilot’s AGI', 0 - agility)),
        modifier(`Manoeuvre ${manoeuvre}`, rowForValue(rules, manoeuvre).modifier),
      ]
    : [];
  const engineer = stations.find(({ role }) => role === 'engineer');
  return {
    defence: summed('defence', 'Defence', withinSkill([...own('defence', 'Defence'), ...handling])),
    initiative: summed('initiative', 'Initiative', withinSkill([...own('initiative', 'initiative'), ...bySize])),
    evasion: summed('evasion', 'Evasive Defence', [...piloting.lines, ...bySize]),
    skills: {
      piloting,
      computers: figureAt(rules, engineer, 'computers'),
      repair: figureAt(rules, engineer, 'repair'),
    },
  };
}

/** A ship as it was built, with other people at its stations. */
export function withCrew(rules: Rules, ship: ShipSheet, stations: Station[]): ShipSheet {
  const modules = ship.modules.map((module): ShipModuleLine => {
    const { gun, uid } = module;
    if (!gun) return module;
    const station = stations.find((one) => one.module === uid)!;
    const [ability, ...ailments] = linesAt(rules, station, 'attack');
    // The gunner's ability is the first line of a gun's attack.
    const [was, ...rest] = gun.attack.lines;
    const lines = [{ ...was!, ...ability }, ...rest, ...ailments];
    return {
      ...module,
      gun: { ...gun, gunner: station.hand?.name, attack: { ...gun.attack, lines, total: sum(lines) } },
    };
  });
  return {
    ...ship,
    ...crewedFigures(rules, ship.frame?.size, ship.manoeuvre.total, stations),
    stations,
    modules,
    guns: modules.flatMap(({ gun }) => gun ?? []),
    pilot: stations[0]!.hand?.name,
  };
}

export function turnsTable({ starships: { turns }, tables: { difficulties } }: Rules): Rows {
  return [
    ['Turn', ...turns.map(({ degrees }) => `${degrees}°`)],
    ['Difficulty', ...turns.map(({ target }) => difficulties.find((one) => one.target === target)?.name ?? target)],
  ];
}
