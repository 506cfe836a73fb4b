import type { Condition } from '#play/vitals.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { inSituations } from '#play/standing.ts';
import type { Attack } from './attack.ts';
import { type Run, run, type Steps, type Totals } from '#play/procedure.ts';
import type { PartHit } from '#systems/machines/play/damage/hit.ts';

export interface Verdict {
  working: Value[];
  text: string;
  conditions: Condition[];
  /** What it leaves the attacker with. */
  toAttacker?: Condition[];
  /** What it does to a ship's modules and hull. `text` tells of this too. */
  toShip?: PartHit;
}

/** A roll that a hit forces on its target. */
export interface ForcedCheck {
  name: string;
  /** The id of the target's value, which must be typed in for a target without a sheet. A fire's level needs none. */
  uses?: string;
  dice: Run<Verdict>['calls'];
  /** Once that value and the dice are there. */
  result?: Verdict;
}

interface Terms extends Required<Pick<ForcedCheck, 'name' | 'uses'>> {
  /** The situations whose bonuses count without being switched on. */
  bonuses?: string[];
  more?: Line[];
}

/** The result of a check that the target need not roll, if this is one. */
export function ignored({ defender }: Attack, id: string, difficulty: Value): Verdict | undefined {
  const by = defender.sparedBy?.(id, difficulty.total);
  return by ? { working: [difficulty], text: `Ignored (${by}).`, conditions: [] } : undefined;
}

/** Every box is shown at once, so the dice that are missing are taken at their highest. */
function checked(name: string, uses: string | undefined, rolled: Totals, procedure: () => Steps<Verdict>): ForcedCheck {
  const { calls, result } = run(procedure, rolled);
  return { name, uses, dice: result ? calls : run(procedure, rolled, (faces) => faces).calls, result };
}

/** One that needs no value of the target's. */
export function unresisted(name: string, rolled: Totals, procedure: () => Steps<Verdict>): ForcedCheck {
  return checked(name, undefined, rolled, procedure);
}

/** `steps` are given the target's value as lines. */
export function forcedCheck(
  { rules, defender }: Attack,
  rolled: Totals,
  { name, uses, bonuses, more }: Terms,
  steps: (target: Line[]) => Steps<Verdict>,
): ForcedCheck {
  const own = defender.value(uses);
  if (!own) return { ...checked(name, uses, rolled, () => steps([])), result: undefined };
  const inForce = defender.inPlay(inSituations(own, bonuses), uses, more).lines.slice(own.lines.length);
  return checked(name, uses, rolled, () => steps([{ label: valueName(rules, uses), amount: own.total }, ...inForce]));
}

/** Those that were rolled, for the log, without the last stop. What they bring on is told apart. */
export function checkNotes(checks: ForcedCheck[]): string[] {
  return checks.flatMap(({ name, dice, result }) => {
    if (!result || dice.length === 0) return [];
    const totals = result.working.map(({ total }) => formatNumber(total)).join(' against ');
    const rolled = `${name} check: ${totals} (rolled ${dice.map(({ total }) => total).join(', ')})`;
    const told = result.conditions.length > 0 ? result.toShip?.text : result.text;
    return told === undefined ? [rolled] : [rolled, told.replace(/\.$/, '')];
  });
}
