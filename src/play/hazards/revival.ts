import type { Vitals } from '#play/vitals.ts';
import { formatCredits } from '#core/rules/format.ts';
import { systemsOf } from '#play/hooks.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Fighter } from '#play/standing.ts';
import { checkWith, resist, type Resisted } from './check.ts';
import { type SideEffect, type SideEffectDice, sideEffectsOf } from './side-effects.ts';
import { summed } from '#core/engine/values/sums.ts';

/** One of the leader's skills, the patient's check that goes with it (R91), and the side effect if that fails. */
export interface Stage {
  /** The skill with its dice. */
  result?: number;
  face?: number;
  sideEffect?: SideEffectDice;
}

export interface Revival {
  credits: number;
  /** By stage. */
  checks: (Resisted | undefined)[];
  /** Left out until every check is made. */
  lives?: boolean;
  /** By stage. */
  sideEffects: (SideEffect | undefined)[];
  /** What it all comes to, once every die is there. */
  summary?: string[];
}

/** Overcoming Death (pp. 95 and 96). `body` is the row of its table. */
export function revive(fighter: Fighter, body: number, stages: Stage[]): Revival {
  const { bodies, skills, check, harderEvery, page } = fighter.rules.hazards.revival;
  const { name, skill, check: base, credits } = bodies[body]!;
  // What ailed the living body has no hold on the dead one.
  const standing = checkWith({ ...fighter, vitals: {} }, check);
  const checks = skills.map((id, index) => {
    const { result, face } = stages[index] ?? {};
    if (result === undefined || face === undefined) return undefined;
    const lines: Line[] = [{ label: name, amount: base, page }];
    const amount = Math.floor((skill - result) / harderEvery);
    const label = fighter.sheet.values[id]!.name;
    if (amount > 0) lines.push({ label, detail: `failed by ${skill - result}`, amount });
    return resist(fighter, standing, face, summed('difficulty', 'Difficulty', lines));
  });
  if (checks.includes(undefined)) return { credits, checks, sideEffects: [] };
  const failed = checks.map((one) => one!.failure > 0);
  const cost = `It costs ${formatCredits(credits)}`;
  if (failed.every(Boolean)) return { credits, checks, lives: false, sideEffects: [], summary: ['Stays dead', cost] };
  const sideEffects = sideEffectsOf(
    fighter,
    failed.map((fails, index) => (fails && stages[index]?.sideEffect) || {}),
  );
  const texts = sideEffects.flatMap((effect) => effect?.text ?? []);
  const isWhole = texts.length === failed.filter(Boolean).length;
  return { credits, checks, lives: true, sideEffects, summary: isWhole ? ['Lives again', ...texts, cost] : undefined };
}

/** R91. */
export function wake({ rules, sheet }: Fighter, draft: Vitals): void {
  for (const key of ['lifeLost', 'lifePart', 'stabilised', 'fatigueSpent', 'conditions'] as const) delete draft[key];
  for (const system of systemsOf({ rules, sheet })) system.woke?.(draft);
}
