import { type Formula, formulaText, readFormula } from '#core/engine/optional/bridge.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted, formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { BRIDGE, mentalModifier } from '#systems/technomancy/bridge.ts';
import { type Choices, dataOf } from '#systems/technomancy/schema.ts';
import { levelIn } from '#systems/technomancy/techniques/levels.ts';
import { doing, type Fitted, type Plan } from './plan.ts';
import { creditsFor } from './prices.ts';
import type { Device } from './schema.ts';

const DAYS_IN_WEEK = 7;

/** Whoever makes the device. */
export interface Builder {
  rules: Rules;
  choices: Choices;
  wisdom: number;
  characterLevel: number;
}

export function builderOf(
  rules: Rules,
  choices: Choices,
  characterLevel: number,
  intelligenceModifier: number,
): Builder {
  return { rules, choices, characterLevel, wisdom: mentalModifier(rules, intelligenceModifier) };
}

export interface Days {
  /** "2d10 + 18d4 −2". */
  dice: string;
  least: number;
  most: number;
}

export function daysOf(dice: Formula[], wisdom: number): Days {
  const total = (each: (one: Formula) => number): number =>
    Math.max(1, dice.reduce((all, one) => all + each(one), 0) - wisdom);
  return {
    dice: dice.map(formulaText).join('+') + (wisdom === 0 ? '' : signed(-wisdom)),
    least: total(({ count }) => count),
    most: total(({ count, faces }) => count * faces),
  };
}

export function daysText({ least, most }: Days, share = 1): string {
  const [from, to] = [Math.ceil(least * share), Math.ceil(most * share)];
  return from === to ? counted(to, 'day') : `${formatNumber(from)}–${formatNumber(to)} days`;
}

/** T13. An improvised device takes minutes instead. */
export function timesOf({ wisdom }: Builder, { mode, level }: Plan): { research: Days; build: Days } | undefined {
  if (!mode.research) return undefined;
  const perLevel = { count: level.total, faces: mode.research.faces, plus: 0 };
  return { research: daysOf([readFormula(mode.research.dice), perLevel], wisdom), build: daysOf([perLevel], wisdom) };
}

export function purchaseDcOf({ mode, level }: Plan): Value {
  const { least, share } = mode.purchaseDc;
  const amount = Math.floor(level.total * share);
  const lines: Line[] = [
    { label: 'Device level', detail: share === 1 ? undefined : `${level.total} × ${share}, rounded down`, amount },
  ];
  if (amount < least) lines.push({ label: `Never below ${least}`, amount: least - amount });
  return summed('purchase-dc', 'Purchase DC', lines);
}

export function copyDcOf(plan: Plan): number {
  return purchaseDcOf(plan).total + (plan.mode.research?.copy ?? 0);
}

export function techPointsOf({ mode, level }: Plan): Value | undefined {
  if (!mode.research) return undefined;
  const { each, step, least } = mode.research.techPoints;
  const amount = level.total * each;
  const rounded = Math.ceil(amount / step) * step;
  const lines = [
    { label: 'Device level', detail: `${level.total} × ${each}`, amount, ruling: BRIDGE.techPoints },
    { label: `Up to the next ${step}`, amount: rounded - amount },
    { label: `Never below ${least}`, amount: Math.max(0, least - rounded) },
  ];
  return summed(
    'device-tech-points',
    'Tech points held',
    lines.filter((line) => line.amount !== 0),
  );
}

/** The mentor, assistant or test subject that each power needs, and a week's pay (T13, T57). */
export function assistantsOf({ rules, choices }: Builder, { effects }: Plan): { effect: Fitted; dc: number }[] {
  const { base, each } = dataOf(rules).designs.assistantDc;
  const isOwn = ({ rule, feature, amount }: Fitted): boolean =>
    rule.of === 'technique' && !feature.negates && levelIn(choices, feature.of ?? '') >= amount;
  return doing(effects, 'power')
    .filter((effect) => !isOwn(effect))
    .map((effect) => ({ effect, dc: base + each * (effect.rule.unit ? effect.amount : 1) }));
}

export function weeksOf(builder: Builder, plan: Plan, { weeks }: Device): number {
  const { least, most } = timesOf(builder, plan)?.research ?? { least: 1, most: 1 };
  return Math.max(0, weeks ?? Math.ceil((least + most) / 2 / DAYS_IN_WEEK));
}

export function quantityOf({ copies = 0 }: Device): number {
  return 1 + Math.max(0, copies);
}

/** All that a finished device costs in credits. */
export function totalPriceOf(builder: Builder, plan: Plan, device: Device): Value {
  const { rules } = builder;
  const dc = purchaseDcOf(plan).total;
  const [copies, weeks] = [quantityOf(device) - 1, weeksOf(builder, plan, device)];
  const repeated = (label: string, times: number, purchaseDc: number, ruling: string): Line => {
    const each = creditsFor(rules, purchaseDc);
    return { label, detail: `${formatNumber(times)} × ${formatCredits(each)}`, amount: times * each, ruling };
  };
  return summed('price', 'Price', [
    { label: 'Parts', detail: `purchase DC ${dc}`, amount: creditsFor(rules, dc), ruling: BRIDGE.credits },
    ...(copies > 0 ? [repeated('Copies', copies, copyDcOf(plan), 'T58')] : []),
    ...assistantsOf(builder, plan).map((one) =>
      repeated(`Weeks of help with ${one.effect.subject ?? 'a power'}`, weeks, one.dc, 'T57'),
    ),
  ]);
}

/** The chance in a hundred that it breaks, and when that is rolled. Sound inventions never roll (T12). */
export function breakageOf(
  { rules, choices }: Builder,
  { mode, parts }: Plan,
): { chance: Value; when: string } | undefined {
  const when = mode.fragile ? 'after each use' : parts.reliability?.rolls;
  if (!when) return undefined;
  const { designs, bridge } = dataOf(rules);
  const level = Math.max(0, levelIn(choices, mode.technique));
  const ranks = Math.min(designs.breakChance, level * bridge.ranksPerLevel);
  const chance = summed('break-chance', 'Chance to break', [
    { label: 'Base', amount: designs.breakChance, ruling: 'T12' },
    { label: 'Ranks', detail: `${bridge.ranksPerLevel} × level ${level}`, amount: 0 - ranks, ruling: BRIDGE.skills },
  ]);
  return { chance, when };
}
