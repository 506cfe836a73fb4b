import type { Line, Value } from '#core/engine/sheet.ts';
import { roll, type Steps, type Totals } from '#play/procedure.ts';
import { d10Line } from '#play/roll.ts';
import { asScore } from '#play/standing.ts';
import { inState } from '#play/states.ts';
import { type Attack, payloadOf, qualityWith, worked } from './attack.ts';
import { type ForcedCheck, forcedCheck, type Verdict } from './check.ts';
import type { Damage } from './damage.ts';

export interface Contest {
  /** Its dice are kept under this. */
  id: string;
  name: string;
  /** The target's characteristic, the situations whose bonuses count for it, and what else does. */
  uses: string;
  bonuses?: string[];
  more?: Line[];
  /** The other side, before its die. */
  force: Value;
  outcome: (wonBy: number) => Omit<Verdict, 'working'> | undefined;
}

function* contesting(attack: Attack, { id, name, force, outcome }: Contest, target: Line[]): Steps<Verdict> {
  const ownDie = yield* roll(`${name} ${force.name.toLowerCase()} die`, '1d10', `${id}-weapon`);
  const theirDie = yield* roll(`${name} target die`, '1d10', `${id}-target`);
  const own = worked(force.name, [...force.lines, d10Line(attack.rules, ownDie)]);
  const resisting = worked('Target', [...target, d10Line(attack.rules, theirDie)]);
  const wonBy = own.total - resisting.total;
  const result = wonBy > 0 ? outcome(wonBy) : undefined;
  const working = [own, resisting];
  return result ? { working, ...result } : { working, text: 'Resisted.', conditions: [] };
}

/** A d10 and a characteristic on each side. A tie goes to the target. */
export function opposed(attack: Attack, rolled: Totals, contest: Contest): ForcedCheck {
  return forcedCheck(attack, rolled, contest, (target) => contesting(attack, contest, target));
}

/** p. 51 */
export function knockDownOf(attack: Attack, { dealt, blows }: Damage, rolled: Totals): ForcedCheck | undefined {
  const { rules, defender } = attack;
  const { weakHit, prone, thrown } = rules.tables.combat.knockDown;
  const { strength } = payloadOf(attack);
  const knockback = qualityWith(attack, 'knockback');
  if (dealt === 0 || !(strength || knockback)) return undefined;
  const own = defender.value('strength');
  const target = own && defender.inPlay(asScore(own), 'strength').total;
  const isTooStrong = !knockback && target !== undefined && target >= (strength?.total ?? 0);
  // A Strength that was typed in stays on screen, so that it can be corrected.
  if (isTooStrong && !defender.isTyped) return undefined;
  const check = opposed(attack, rolled, {
    id: 'knock-down',
    name: 'Knock-down',
    uses: 'strength',
    force: worked('Weapon', [
      { label: 'Weapon Strength', amount: strength?.total ?? 0 },
      knockback && { label: knockback.name, page: knockback.page, amount: knockback.knockback! },
      { label: 'Under 100% damage', amount: (blows[0]?.percentage ?? 0) < 100 ? weakHit : 0, page: 51 },
    ]),
    outcome(wonBy) {
      if (wonBy < prone) return undefined;
      const fallen = inState(rules, 'prone', wonBy >= thrown ? { note: `Thrown back ${wonBy} m.` } : {});
      return { text: `${fallen.name}. ${fallen.note ?? ''}`.trim(), conditions: [fallen] };
    },
  });
  if (!isTooStrong) return check;
  return { ...check, dice: [], result: { working: [], text: 'Too strong to be knocked down.', conditions: [] } };
}
