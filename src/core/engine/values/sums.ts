import type { Budget, Charge, Line, Value } from '#core/engine/sheet.ts';
import { sum } from './stages.ts';

/** A number that no entry's effect changes, so that it needs no stages. */
export function summed(id: string, name: string, lines: Line[]): Value {
  return { id, name, lines, total: sum(lines), situational: [] };
}

export function budget(id: string, name: string, lines: Line[], charges: Charge[]): Budget {
  const [total, spent] = [sum(lines), sum(charges)];
  return { ...summed(id, name, lines), charges, spent, left: total - spent };
}

/** The line, unless it adds nothing. */
export function ifAny<Term extends Line>(line: Term): Term[] {
  return line.amount === 0 ? [] : [line];
}

/** The lines, and one more if it takes that to bring them down to `most`. */
export function capped(lines: Line[], most: number, why: Omit<Line, 'amount'>): Line[] {
  return [...lines, ...ifAny({ ...why, amount: Math.min(0, most - sum(lines)) })];
}

/** The line that takes `base` to so many times itself. */
export function multiplying(base: number, factor: number, why: Omit<Line, 'amount'>): Line {
  return { ...why, detail: `× ${factor}`, amount: base * (factor - 1) };
}
