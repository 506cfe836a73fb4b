import type { Character, LedgerEntry } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import { experienceFor } from './ledger.ts';
import type { Sheet } from './sheet.ts';

interface Totals {
  experience: number;
  /** Before anything is bought. */
  credits: number;
}

export interface Log {
  /** What comes from outside the ledger: wealth, advantages, the level of creation and adjustments. */
  start: Totals;
  /** Each entry, with its place in the ledger and the totals after it. */
  rows: { entry: LedgerEntry; index: number; after: Totals }[];
  games: number;
  /** How many games' income has yet to be collected (R60). */
  incomesDue: number;
}

/** The ledger with its running totals, which end at the sheet's. */
export function logOf({ ledger = [] }: Character, sheet: Sheet): Log {
  const logged = (key: keyof Totals): number => ledger.reduce((total, entry) => total + (entry[key] ?? 0), 0);
  const count = (wanted: string): number => ledger.filter(({ kind }) => kind === wanted).length;
  const start = {
    experience: sheet.values.experience.total - logged('experience'),
    credits: sheet.budgets.credits.total - logged('credits'),
  };
  let after = start;
  const rows = ledger.map((entry, index) => {
    after = { experience: after.experience + (entry.experience ?? 0), credits: after.credits + (entry.credits ?? 0) };
    return { entry, index, after };
  });
  const games = count('game');
  const incomesDue = sheet.values.income.total > 0 ? Math.max(0, games - 1 - count('income')) : 0;
  return { start, rows, games, incomesDue };
}

/** What this character gets from a GM's award for one game (R60). */
export function experienceFromGame(sheet: Sheet, award: number): number {
  return Math.max(0, award + sheet.values['experience-per-game'].total);
}

export interface Progress {
  /** The total that the present level needs. */
  from: number;
  /** Experience beyond that; below 0 if the level was taken without it. */
  gained: number;
  /** Left out at the highest level. */
  next?: { at: number; span: number; missing: number };
  /** How many more levels the experience is enough for. */
  levelsDue: number;
}

/** How far the character is on the way to its next level (R9). */
export function progressOf(rules: Rules, { level, levels, values, nextLevelAt: at }: Sheet): Progress {
  const { total } = values.experience;
  const needs = (wanted: number): number => experienceFor(rules, wanted, levels[0]!.level);
  const from = needs(level);
  let reached = level;
  while (reached < rules.settings.maxLevel && needs(reached + 1) <= total) reached += 1;
  return {
    from,
    gained: total - from,
    next: at === undefined ? undefined : { at, span: at - from, missing: Math.max(0, at - total) },
    levelsDue: reached - level,
  };
}
