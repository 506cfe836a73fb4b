import { counted } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Verdict } from '#play/attack/check.ts';
import { criticalRow, woundOf } from '#play/attack/wound.ts';
import { roll, type Steps } from '#play/procedure.ts';
import type { Condition } from '#play/vitals.ts';
import { HULL_PART, isVitalPart, type ShipPart } from '#systems/machines/ship/parts.ts';
import { breachOf, hitOn, type PartHit } from './hit.ts';
import { unconscious } from '#play/life.ts';

/** A critical check that a ship has failed. */
export interface Failed {
  failure: number;
  /** Left out for a hit that was aimed at none, which lands on the hull. */
  part?: ShipPart;
  /** It struck a vital point, though it may be none of the parts. */
  isVital?: boolean;
  /** It took enough life to be an ordinary critical, wherever it landed. */
  isGrave?: boolean;
  /** The areas that can still decompress. Left out for a ship that is typed in. */
  areas?: ShipPart[];
}

type Suffered = Omit<Verdict, 'working'>;

/** What would kill a person through a vital point wrecks a ship, and what would knock one out disables it (R174). */
function ordinary(rules: Rules, failure: number, isVital: boolean, part: ShipPart | undefined): Suffered {
  const row = criticalRow(rules, failure)!;
  const where = isVital ? (part ? `the ${part.role}` : 'a vital point') : 'the hull';
  const [shipPart, note] = [(isVital && part?.key) || HULL_PART, `To ${where}.`];
  if (isVital && row.maims) {
    const wrecked = { kind: 'slain', name: 'Wrecked', note: `A critical to ${where}.`, isFatal: true };
    return { text: `${wrecked.note} Wrecked.`, conditions: [wrecked] };
  }
  const { wound, text } = woundOf(rules, failure, row);
  const conditions: Condition[] = [{ ...wound, note, shipPart }];
  if (!row.knocksOut) return { text: `${text} ${note}`, conditions };
  conditions.push({ ...unconscious('Until it is repaired.'), name: 'Disabled', shipPart });
  return { text: `${text} ${note} Disabled.`, conditions };
}

/** A die picks the first area, and the rest are the next on the ship's list (R177). */
function* decompression(rules: Rules, { failure, areas }: Failed): Steps<PartHit | undefined> {
  const count = Math.floor(failure / rules.starships.criticals.hull.per);
  if (count === 0 || areas?.length === 0) return undefined;
  if (!areas) return { text: `Decompression in ${counted(count, 'area')}.` };
  if (count >= areas.length) return { ...breachOf(areas), text: 'Decompression in every area.' };
  const first = (yield* roll('Area die', `1d${areas.length}`, 'critical-area')) - 1;
  return breachOf([...areas, ...areas].slice(first, first + count));
}

/** Page 38's table. */
export function* shipCritical(rules: Rules, failed: Failed): Steps<Suffered> {
  const { failure, part, isGrave } = failed;
  const isVital = !!failed.isVital || (!!part && isVitalPart(part));
  const own = isVital || isGrave ? ordinary(rules, failure, isVital, part) : undefined;
  const isHull = part ? part.role === 'hull' : !isVital;
  const toShip = isHull ? yield* decompression(rules, failed) : part && hitOn(rules, part, failure);
  const text = [own?.text, toShip?.text].filter(Boolean).join(' ') || 'Failed, but to no effect.';
  return { text, conditions: own?.conditions ?? [], toShip };
}
