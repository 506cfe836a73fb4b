import type { Dice } from '#core/engine/dice.ts';
import type { Line, Roll } from '#core/engine/sheet.ts';
import { rollWith } from '#core/engine/values/values.ts';
import type { Rules } from '#core/rules/rules.ts';

/** The dice of one check as they fell. There is a second only after an open or a fumble. */
export type Faces = [first: number, second?: number];

export interface Rolled {
  faces: Faces;
  kind: 'plain' | 'open' | 'fumble';
  /** What the dice add to the ability. */
  amount: number;
}

/** For one who has no sheet, only masteries move the ranges. */
export function usualRoll(rules: Rules, ability: number): Roll {
  const [fumbles, opens] = ['fumble-range', 'open-range'].map((id) => {
    const rule = rules.values.get(id);
    return rule?.kind === 'stat' ? rule.base : undefined;
  });
  return rollWith(ability, fumbles!, opens!);
}

/** Without `roll` the die neither opens nor fumbles, as for a resistance. */
export function kindOf(first: number, roll: Roll | undefined): Rolled['kind'] {
  if (!roll) return 'plain';
  return first <= roll.fumble ? 'fumble' : first >= roll.open ? 'open' : 'plain';
}

/** An open adds a second d100 and a fumble takes one away, once (p. 7, R50). */
export function readFaces(faces: Faces, roll: Roll | undefined): Rolled {
  const first = faces[0];
  const second = faces[1] ?? 0;
  const kind = kindOf(first, roll);
  if (kind === 'plain') return { kind, faces: [first], amount: first };
  return { kind, faces: [first, second], amount: kind === 'open' ? first + second : first - second };
}

export function rollD100(dice: Dice, roll: Roll | undefined): Rolled {
  const first = dice(100);
  return readFaces(kindOf(first, roll) === 'plain' ? [first] : [first, dice(100)], roll);
}

/** The dice so far. */
export type Typed = Partial<Faces>;

/** A die's "0" or "00" is its highest face. */
export function faceOf(typed: number | undefined, sides: number): number | undefined {
  return typed === 0 ? sides : typed;
}

/** The result, once every die that is needed is there. */
export function rolledFrom(typed: Typed, roll: Roll | undefined, sides = 100): Rolled | undefined {
  const first = faceOf(typed[0], sides);
  const second = faceOf(typed[1], sides);
  if (first === undefined || (second === undefined && kindOf(first, roll) !== 'plain')) return undefined;
  return readFaces([first, second], roll);
}

/** The dice as lines of a sum. `source` is the rule by which a second one counts. */
export function dieLines(
  { kind, faces, amount }: Rolled,
  source: Pick<Line, 'page' | 'ruling'> = { page: 7 },
  label = 'Die',
): Line[] {
  const first = { label, amount: faces[0] };
  if (kind === 'plain') return [first];
  return [first, { label: kind === 'open' ? 'Open roll' : 'Fumble', amount: amount - first.amount, ...source }];
}

/** The die of a characteristic check. */
export function d10Line({ tables }: Rules, face: number, label = 'Die'): Line {
  const { tenCountsAs } = tables.characteristicChecks;
  if (face !== 10) return { label, amount: face };
  return { label, detail: `a 10 counts as ${tenCountsAs}`, amount: tenCountsAs, ruling: 'R76' };
}
