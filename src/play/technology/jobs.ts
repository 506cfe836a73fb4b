import { oddsOf } from '#core/engine/roll-odds.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { type Check, checkOf, outcomeOf } from '#play/check.ts';
import type { Procedure, Result } from '#play/procedure.ts';
import { type Rolled, usualRoll } from '#play/roll.ts';
import { rollCheck } from '#play/uses/check.ts';
import { conditionsOf, type Fighter, withLines, withVitals } from '#play/standing.ts';
import { CREW_FIGURES } from '#systems/machines/crew.ts';
import { figureAt, type Station, stationOf } from '#systems/machines/ship/stations.ts';
import { gunRepair, repairOf, type Work } from '#systems/technology/work.ts';
import { pieceName, piecesOf } from './pieces.ts';

/** Something that is waiting to be mended. */
export interface Repair extends Work {
  /** The `uid` of the broken piece, or of a gun's condition. */
  key: string;
  name: string;
}

export function repairsOf(fighter: Fighter): Repair[] {
  const { rules, sheet, vitals } = fighter;
  const guns = conditionsOf(fighter).flatMap(({ uid, kind, name, weapon }) => {
    const row = rules.tables.combat.fumbles.find(({ upTo }) => kind === `fumble/${upTo}`);
    const gun = sheet.gear.find((line) => line.uid === weapon);
    return uid && row?.repair ? { key: uid, name, ...gunRepair(rules, row.name, row.repair, gun) } : [];
  });
  const pieces = piecesOf(fighter)
    .filter(({ uid }) => vitals.technology?.broken?.includes(uid))
    .map((piece) => ({ key: piece.uid, name: pieceName(piece), ...repairOf(rules, piece.techPoints) }));
  return [...guns, ...pieces];
}

/** A ship's is that of whoever has the station, with their wounds in its lines. */
export function skillOf({ rules, sheet: { ship, values } }: Fighter, skill: string, role?: Station['role']): Value {
  if (!ship) return values[skill]!;
  const station = stationOf(ship, role ?? (CREW_FIGURES.engineer.includes(skill) ? 'engineer' : 'arrays'));
  const figure = figureAt(rules, station, skill);
  return { ...figure, situational: values[skill]!.situational, roll: usualRoll(rules, figure.lines[0]!.amount) };
}

/** A ship's criticals are often in the hundreds, and would keep its engineer from ever mending them (R182). */
function working(fighter: Fighter, skill: string): Fighter {
  const { vitals } = fighter;
  if (!fighter.sheet.ship || !CREW_FIGURES.engineer.includes(skill)) return fighter;
  return withVitals(fighter, { ...vitals, conditions: vitals.conditions?.filter(({ shipPart }) => !shipPart) });
}

export function skillCheck(fighter: Fighter, skill: string, underFire?: boolean, bonus?: Line): Check {
  const value = skillOf(fighter, skill);
  const helped = withLines(value, bonus ? [bonus] : []);
  const check = checkOf(working(fighter, skill), { name: value.name, value: helped, as: skill }, { underFire });
  return fighter.sheet.ship ? { ...check, lines: [...helped.lines, ...check.lines.slice(1)] } : check;
}

/** In 10,000. */
export function chanceOf({ total, roll: range }: Check, target: number): number {
  const { plain, opens, fumbles } = oddsOf(total, target, range);
  return plain + opens + fumbles;
}

export interface Attempt extends Result {
  total: number;
  rolled: Rolled;
}

export function attempt(fighter: Fighter, check: Check, target?: number): Procedure<Attempt> {
  return function* () {
    const rolled = yield* rollCheck(check);
    const { total, text } = outcomeOf(fighter.rules, check, rolled);
    if (target === undefined) return { text, total, rolled };
    const passed = total >= target;
    return { text: `${text}, ${passed ? 'reaches' : 'short of'} ${target}`, passed, total, rolled };
  };
}
