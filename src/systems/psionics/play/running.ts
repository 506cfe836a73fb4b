import type { Line } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { canDefend, outOfAction } from '#play/life.ts';
import { type Fighter, scoreInPlay } from '#play/standing.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { maintainedRung, potentialAt } from '#systems/psionics/ladder.ts';
import { concentrate, concentrationOf, loseConcentration } from './concentration.ts';
import { changeMarked, hasMarks, isMaintained, type Mark, type Marked, markedIn, markedOf } from './marks.ts';

/** The fighter's own powers that are at work. One that they have since lost does nothing. */
export function runningOf(fighter: Fighter): Marked[] {
  const { rules, sheet, vitals } = fighter;
  const own = markedIn(rules, vitals).filter(
    ({ mark }) => !mark.isTarget && sheet.psychic?.powers.includes(mark.power),
  );
  return own.length > 0 && canDefend(fighter) ? own : [];
}

/** What a power adds to the Mental resistance of whoever it guards. */
export function guardOf({ power: { does }, rung, mark }: Marked): number {
  return does.as === 'guard' ? Math.floor(rung.figures.bonus! * (mark.isLent ? does.onAnother : 1)) : 0;
}

/** What it does now, in a few words. */
export function resultText(marked: Marked): string {
  const { mark, rung } = marked;
  if (mark.isLent) return `${signed(guardOf(marked))} Mental resistance${mark.isTarget ? '' : ', for another'}`;
  return mark.life === undefined ? rung.text : rung.text.replace(/^\S+/, formatNumber(mark.life));
}

/** The condition with a changed mark, and a note that says so. A hold keeps the note that its attack gave it. */
export function remarked(rules: Rules, condition: Condition, change: Partial<Mark>): Condition {
  const next = { ...condition, psychic: { ...(condition.psychic as Mark), ...change } };
  const marked = markedOf(rules, next)!;
  if (marked.mark.isTarget && marked.power.does.as === 'trap') return next;
  return { ...next, note: `${resultText(marked)}${isMaintained(marked) ? ' · maintained' : ''}` };
}

/** Only one is maintained: any other lapses with the round (R116). Without `use`, they all do. */
export function maintain(rules: Rules, draft: Vitals, use?: string): void {
  changeMarked(rules, draft, (one) => {
    const { condition, mark, power } = one;
    const isKept = mark.use === use && !power.instant;
    if (mark.isTarget || isKept === isMaintained(one)) return condition;
    const { rounds: _, ...lasting } = condition;
    return remarked(rules, isKept ? lasting : { ...lasting, rounds: 1 }, {});
  });
}

/** A psychic's own powers end with their defence (R116). What others keep up on them stays. */
export function fell(rules: Rules, draft: Vitals): void {
  loseConcentration(draft);
  changeMarked(rules, draft, ({ condition, mark }) => (mark.isTarget ? condition : undefined));
}

/** Concentration builds, and what is maintained sinks to what potential alone reaches (R116). */
export function passRounds(fighter: Fighter, draft: Vitals, rounds: number): Line[] {
  const { rules } = fighter;
  if (outOfAction(fighter)) loseConcentration(draft);
  if (concentrationOf(draft) !== undefined) concentrate(rules, draft, rounds);
  const lines: Line[] = [];
  changeMarked(rules, draft, ({ condition, mark, power }) => {
    if (mark.isTarget) return condition;
    const rung = maintainedRung(rules, power, potentialAt(rules, scoreInPlay(fighter, 'willpower')));
    if (!rung || !runningOf(fighter).some((one) => one.mark.use === mark.use)) return undefined;
    const { life = 0 } = mark;
    const shed = power.does.as === 'block' ? Math.min(power.does.sheds * rounds, life - rung.figures!.life!) : 0;
    if (shed > 0) lines.push({ label: power.name, detail: 'maintained', amount: -shed, ruling: 'R116' });
    return remarked(rules, condition, { step: rung.step, ...(shed > 0 && { life: life - shed }) });
  });
  return lines;
}

/** What a power does to its targets follows the power, and ends with it. */
export function settle(rules: Rules, everyone: Vitals[]): void {
  if (!everyone.some(hasMarks)) return;
  const running = everyone.flatMap((vitals) => markedIn(rules, vitals)).filter(({ mark }) => !mark.isTarget);
  for (const vitals of everyone) {
    changeMarked(rules, vitals, ({ condition, mark, rung }) => {
      if (!mark.isTarget) return condition;
      const source = running.find((one) => one.mark.use === mark.use);
      if (!source || source.mark.step === mark.step) return source && condition;
      const next = remarked(rules, condition, { step: source.mark.step });
      const { hold } = condition;
      if (hold?.strength === undefined) return next;
      const strength = hold.strength + source.rung.figures.strength! - rung.figures.strength!;
      return { ...next, hold: { ...hold, strength } };
    });
  }
}
