import { oneLine } from '#core/rules/format.ts';
import type { Manoeuvre } from '#core/rules/schema/tactics.ts';
import type { Value } from '#core/engine/sheet.ts';
import { worked } from './attack/attack.ts';
import { bestOf } from './attack/manoeuvres.ts';
import { defenderOf } from './attack/plan.ts';
import { commands } from './command.ts';
import { outOfAction } from './life.ts';
import { d10Line } from './roll.ts';
import type { Fighter } from './standing.ts';
import type { Condition, Vitals } from './vitals.ts';

/** What a trapped fighter brings to another try at getting free, before the die (R106). */
export function struggleOf(fighter: Fighter): Value {
  const { manoeuvres, situations } = fighter.rules.tables.tactics;
  const { check, holds } = manoeuvres.find((one): one is Required<Manoeuvre> => !!one.holds)!;
  const { lines } = bestOf(defenderOf(fighter), check.defender, situations.againstManoeuvre)!;
  return worked('Struggle', [...lines, { label: 'Already held', amount: holds.again, ruling: 'R106' }]);
}

/** Why they cannot struggle now. */
export function struggleLock(fighter: Fighter, { hold }: Condition): string | undefined {
  if (hold?.strength === undefined) return 'Held too fast to struggle';
  if (fighter.vitals.thisRound?.struggled) return 'You can struggle again next round';
  const out = outOfAction(fighter);
  return out && `${oneLine(out.label)}: cannot struggle`;
}

export const holds = commands('holds', {
  struggle(fighter, draft, uid: Condition['uid']) {
    const condition = fighter.vitals.conditions?.find((one) => one.uid === uid);
    if (!condition || struggleLock(fighter, condition)) return undefined;
    const [own, theirs] = [struggleOf(fighter).total, condition.hold!.strength!].map((figure) => {
      const die = d10Line(fighter.rules, fighter.dice(10)).amount;
      return { total: figure + die, text: `${figure + die} (d10 ${die})` };
    });
    const isFree = own!.total >= theirs!.total;
    draft.thisRound = { ...draft.thisRound, struggled: true };
    if (isFree) draft.conditions = draft.conditions!.filter((one) => one.uid !== uid);
    return `${isFree ? 'Struggled free' : 'Still trapped'}: ${own!.text} against ${theirs!.text}`;
  },
});

/** One who is unconscious, dying or dead holds nobody. */
export function letGo(draft: Vitals): void {
  if (draft.conditions?.some(({ kind }) => kind === 'holding'))
    draft.conditions = draft.conditions.filter(({ kind }) => kind !== 'holding');
}

/** The grips of holds by hand, once for each of their two ends. */
export function gripsAmong(all: Vitals[]): string[] {
  const grips: string[] = [];
  for (const { conditions } of all)
    if (conditions) for (const { hold } of conditions) if (hold?.grip !== undefined) grips.push(hold.grip);
  return grips;
}

/** A hold by hand ends for both when it ends for either. `before` are the grips that there were. */
export function releaseGrips(drafts: Vitals[], before: string[]): void {
  if (before.length === 0) return;
  const now = gripsAmong(drafts);
  const ends = (grips: string[], grip?: string): number => grips.filter((one) => one === grip).length;
  const isBroken = ({ hold }: Condition): boolean => ends(now, hold?.grip) < ends(before, hold?.grip);
  for (const draft of drafts)
    if (draft.conditions?.some(isBroken)) draft.conditions = draft.conditions.filter((one) => !isBroken(one));
}
