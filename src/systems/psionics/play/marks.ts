import { z } from 'zod';
import { line, number } from '#core/character/parts.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { ladderOf, type Rung } from '#systems/psionics/ladder.ts';
import type { Power } from '#systems/psionics/schema.ts';

// All that psionics keeps in play is conditions, so that it shows, runs down and is undone wherever they are.

const mark = z.looseObject({
  /** The power's id, and the place in the table of difficulties of the result that it has now. */
  power: line,
  step: number,
  /** One use of it. The psychic's condition and those of their targets share this. */
  use: line,
  /** It is on a target, and not on the psychic. */
  isTarget: z.boolean().optional(),
  /** It guards someone other than the psychic. */
  isLent: z.boolean().optional(),
  /** Its one attack has been made. */
  isSpent: z.boolean().optional(),
  /** What a shield has left. */
  life: number.optional(),
  /** What a target adds to each check against it. */
  bonus: number.optional(),
});
export type Mark = z.infer<typeof mark>;

/** A condition that a power keeps up, with what its mark means. */
export interface Marked {
  condition: Condition;
  mark: Mark;
  power: Power;
  rung: Rung & Required<Pick<Rung, 'figures'>>;
}

export function markedOf(rules: Rules, condition: Condition): Marked | undefined {
  const read = condition.psychic === undefined ? undefined : mark.safeParse(condition.psychic).data;
  const power = findEntry(rules, read?.power, 'psychic-power');
  const rung = power && ladderOf(rules, power)[read!.step];
  return rung?.figures && { condition, mark: read!, power: power!, rung: { ...rung, figures: rung.figures } };
}

/** Most fighters have none, and play asks at every command. */
export function hasMarks({ conditions }: Vitals): boolean {
  return !!conditions?.some(({ psychic }) => psychic !== undefined);
}

/** The powers that are at work on or for someone. */
export function markedIn(rules: Rules, vitals: Vitals): Marked[] {
  return hasMarks(vitals) ? vitals.conditions!.flatMap((condition) => markedOf(rules, condition) ?? []) : [];
}

export function isMaintained({ condition, mark: { isTarget } }: Marked): boolean {
  return !isTarget && condition.rounds === undefined;
}

/** Puts what `change` gives in place of each condition that a power keeps up. Nothing ends it. */
export function changeMarked(rules: Rules, draft: Vitals, change: (one: Marked) => Condition | undefined): void {
  if (!hasMarks(draft)) return;
  const before = draft.conditions!;
  const after = before.flatMap((condition) => {
    const marked = markedOf(rules, condition);
    return (marked ? change(marked) : condition) ?? [];
  });
  if (before.some((condition, index) => condition !== after[index])) draft.conditions = after;
}
