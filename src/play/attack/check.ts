import type { Condition } from '#play/vitals.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { inSituations } from '#play/standing.ts';
import type { Attack } from './attack.ts';

/** The dice of the checks that follow a hit, by each die's id. */
export type CheckDice = Partial<Record<string, number>>;

/** A roll that a hit forces on its target. */
export interface ForcedCheck {
  name: string;
  /** The id of the target's value, which must be typed in for a target without a sheet. */
  uses: string;
  dice: { id: string; name: string; faces: number }[];
  /** Once the dice are there. */
  result?: { working: Value[]; text: string; conditions: Condition[] };
}

/** What bears on the target's side of one check. */
interface Circumstances {
  /** The situations whose bonuses count without being switched on. */
  bonuses?: string[];
  more?: Line[];
}

/** The target's value as lines, unless it is still to be typed in. */
function targetLines({ rules, defender }: Attack, id: string, { bonuses, more }: Circumstances): Line[] | undefined {
  const own = defender.value(id);
  const inForce = own && defender.inPlay(inSituations(own, bonuses), id, more).lines.slice(own.lines.length);
  return inForce && [{ label: valueName(rules, id), amount: own.total }, ...inForce];
}

/** The result of a check that the target need not roll, if this is one. */
export function ignored({ defender }: Attack, id: string, difficulty: Value): ForcedCheck['result'] {
  const by = defender.sparedBy?.(id, difficulty.total);
  return by ? { working: [difficulty], text: `Ignored (${by}).`, conditions: [] } : undefined;
}

/** A die's "0" or "00" is its highest face. */
export function faceOf(rolled: CheckDice, { id, faces }: ForcedCheck['dice'][number]): number | undefined {
  return rolled[id] === 0 ? faces : rolled[id];
}

/** A check whose `settle` runs once the target's value and every die are known. */
export function forcedCheck(
  attack: Attack,
  rolled: CheckDice,
  { bonuses, more, ...check }: ForcedCheck & Circumstances,
  settle: (target: Line[], faces: number[]) => ForcedCheck['result'],
): ForcedCheck {
  const target = targetLines(attack, check.uses, { bonuses, more });
  const faces = check.dice.flatMap((die) => faceOf(rolled, die) ?? []);
  return target && faces.length === check.dice.length ? { ...check, result: settle(target, faces) } : check;
}
