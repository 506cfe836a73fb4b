import type { Vitals } from '#play/vitals.ts';
import { formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { systemsWith } from '#play/hooks.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Fighter } from '#play/standing.ts';
import { checkWith, resist, type Resisted } from './check.ts';
import { summed } from '#core/engine/values/sums.ts';

export interface SideEffect {
  name: string;
  /** The names of the values among which one is drawn. */
  among?: string[];
  /** Left out until one of them has been. */
  text?: string;
  adjustment?: { target: string; amount: number };
  losesLevel?: boolean;
}

/** Page 96's table. A later result works on what the earlier ones left. */
function sideEffectOf({ rules, sheet }: Fighter, face: number, which: number, earlier: SideEffect[]): SideEffect {
  const { name, to, add, atMost, multiply = 1 } = rules.hazards.revival.sideEffects.find(({ upTo }) => face <= upTo)!;
  if (!to) {
    const losesLevel = sheet.levels.length - earlier.filter((one) => one.losesLevel).length > 1;
    return { name, losesLevel, text: `${name}: ${losesLevel ? 'one level is lost' : 'there is no level to lose'}` };
  }
  const members = rules.groups.get(to)?.members;
  const among = members?.map((id) => sheet.values[id]!.name);
  const target = members ? members[which - 1] : to;
  if (!target) return { name, among };
  const value = sheet.values[target]!;
  const now = earlier.reduce(
    (total, { adjustment: one }) => total + (one?.target === target ? one.amount : 0),
    value.total,
  );
  const lowered = Math.min(atMost ?? Infinity, Math.floor(now * multiply) + (add ?? 0));
  // R92: a characteristic keeps its last point.
  const amount = Math.min(now, members ? Math.max(1, lowered) : lowered) - now;
  if (amount === 0) return { name, among, text: `${name}: ${value.name} stays at ${formatNumber(now)}` };
  return { name, among, text: `${name}: ${signed(amount)} ${value.name}`, adjustment: { target, amount } };
}

/** One of the leader's skills, the patient's check that goes with it (R91), and the side effect if that fails. */
export interface Stage {
  /** The skill with its dice. */
  result?: number;
  face?: number;
  /** The d10 on the table, and which member of a group it strikes, counted from 1. */
  sideEffect?: { face?: number; which?: number };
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
  const sideEffects: Revival['sideEffects'] = [];
  for (const [index, fails] of failed.entries()) {
    const { face, which = 0 } = stages[index]?.sideEffect ?? {};
    const earlier = sideEffects.filter((one) => one !== undefined);
    sideEffects.push(fails && face ? sideEffectOf(fighter, face, which, earlier) : undefined);
  }
  const texts = sideEffects.flatMap((effect) => effect?.text ?? []);
  const isWhole = texts.length === failed.filter(Boolean).length;
  return { credits, checks, lives: true, sideEffects, summary: isWhole ? ['Lives again', ...texts, cost] : undefined };
}

/** R91. */
export function wake({ rules, sheet }: Fighter, draft: Vitals): void {
  for (const key of ['lifeLost', 'lifePart', 'stabilised', 'fatigueSpent', 'conditions'] as const) delete draft[key];
  for (const system of systemsWith({ rules, sheet }, 'woke')) system.woke(draft);
}
