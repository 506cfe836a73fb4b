import { counted, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Odds, oddsOf, oddsOfD10 } from '#core/engine/roll-odds.ts';
import type { Line, Situational, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { extraActionLines, initiativeRoll } from './initiative.ts';
import { d10Line, dieLines, type Rolled } from './roll.ts';
import { fatigueLeft, type Fighter, linesInPlay, isOn, sparedBy } from './standing.ts';
import { underFireLines } from './under-fire.ts';

/** Something that can be rolled. */
export interface Rollable {
  name: string;
  value: Value;
  /** What it counts as for conditions and effort: a weapon's attack is an `attack`. */
  as: string;
  /** Initiative is only compared with others'. */
  isInitiative?: boolean;
}

/** A roll about to be made. Its lines add up to its total. */
export interface Check extends Pick<Value, 'name' | 'lines' | 'total' | 'roll'> {
  sides: 10 | 100;
  /** What has moved the ladder: "Dement: one difficulty step harder". */
  shifts?: string[];
  ladder: { name: string; target: number; odds: Odds; /** What makes it need no roll. */ sparedBy?: string }[];
}

export interface Outcome extends Pick<Value, 'lines' | 'total'> {
  kind: Rolled['kind'];
  faces: Rolled['faces'];
  /** The hardest difficulty that the total reaches. */
  reached?: string;
  /** Its place in the ladder, or −1. */
  step: number;
  /** All of it in one line, for the log. */
  text: string;
}

/** How many fatigue points can go into this roll. The limit is for the whole round. */
export function mostEffort(fighter: Fighter, { as }: Pick<Rollable, 'as'>): number {
  const { groups, tables } = fighter.rules;
  const isPhysical = groups.get('physical-actions')?.members.includes(as);
  const allowed = Math.max(0, tables.effort.most - Math.max(0, fighter.vitals.effortSpent ?? 0));
  return isPhysical && !fighter.sheet.isMachine ? Math.min(allowed, fatigueLeft(fighter)) : 0;
}

/** Each difficulty at the figure of the one so many steps from it (R134). */
function shifted(difficulties: Rules['tables']['difficulties'], by: Situational[]): typeof difficulties {
  const better = by.reduce((all, { steps = 0 }) => all + steps, 0);
  return difficulties.flatMap(({ name }, index) => {
    const target = difficulties[Math.max(0, index - better)]?.target;
    return target === undefined ? [] : [{ name, target }];
  });
}

/** An attack or a skill is something done. A defence, a resistance or initiative is not. */
export function isAction({ rules }: Fighter, { as }: Pick<Rollable, 'as'>): boolean {
  return as !== 'defence' && !!rules.groups.get('all-actions')?.members.includes(as);
}

export function checkOf(
  fighter: Fighter,
  rollable: Rollable,
  { modifier = 0, effort = 0, actions = 1, underFire = false } = {},
): Check {
  const { name, value, as, isInitiative = as === 'initiative' } = rollable;
  const { tables, characteristics } = fighter.rules;
  const { tenCountsAs, difficulties } = tables.characteristicChecks;
  const more: Line[] = isInitiative ? extraActionLines(fighter, actions) : [];
  if (underFire) more.push(...underFireLines(fighter, as));
  if (modifier) more.push({ label: 'Modifier', amount: modifier });
  if (effort)
    more.push({
      label: 'Effort',
      detail: counted(effort, 'fatigue point'),
      amount: effort * tables.effort.bonus,
      ruling: 'R76',
    });
  const lines = [{ label: name, amount: value.total }, ...linesInPlay(fighter, value, as, more)];
  const total = sum(lines);
  if (characteristics.some(({ id }) => id === as)) {
    const ladder = difficulties.map((step) => ({ ...step, odds: oddsOfD10(total, step.target, tenCountsAs) }));
    return { name, lines, total, sides: 10, ladder };
  }
  if (isInitiative) return { name, lines, total, sides: 100, roll: value.roll ?? initiativeRoll(fighter), ladder: [] };
  const shifting = value.situational.filter((one) => one.steps && isOn(fighter.vitals, one));
  const ladder = shifted(tables.difficulties, shifting).map((step) => {
    const spared = sparedBy(fighter, as, step.target);
    return { ...step, sparedBy: spared, odds: oddsOf(spared ? step.target : total, step.target, value.roll) };
  });
  const shifts = shifting.map(({ source, when }) => `${source}: ${when}`);
  return { name, lines, total, sides: 100, roll: value.roll, ladder, shifts };
}

export function outcomeOf(rules: Rules, check: Check, rolled: Rolled): Outcome {
  const dice = check.sides === 10 ? [d10Line(rules, rolled.amount, 'd10')] : dieLines(rolled, { page: 7 }, 'd100');
  const lines = [...check.lines, ...dice];
  const total = sum(lines);
  const easiest = check.ladder[0];
  const step = check.ladder.findLastIndex(({ target, sparedBy: spared }) => total >= target || spared);
  const reached = check.ladder[step]?.name ?? (easiest && `Below ${easiest.name}`);
  const working = lines.map(({ label, amount }, index) =>
    index === 0 ? formatNumber(amount) : `${label} ${signed(amount)}`,
  );
  const text = `${check.name}: ${[formatNumber(total), reached].filter(Boolean).join(', ')} (${[...working, ...(check.shifts ?? [])].join(', ')})`;
  return { lines, total, kind: rolled.kind, faces: rolled.faces, reached, step, text };
}
