import type { Path } from '#core/character/schema.ts';
import { error, todo, unknown } from '#core/engine/problems.ts';
import type { Fault, Sheet } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Choices, dataOf } from '#systems/technomancy/schema.ts';
import { levelIn } from '#systems/technomancy/techniques/levels.ts';
import { type Builder, techPointsOf, totalPriceOf } from './costs.ts';
import { amountText, doing, type Fitted, type Plan } from './plan.ts';
import { type Device, PARTS } from './schema.ts';
import { techniqueName } from './subjects.ts';

export const SUBJECT_NAMES = { 'damage-type': 'Damage type', skill: 'Skill', technique: 'Technique', text: 'Name' };

/** The most that an effect's amount can be, and why (T8, T33). */
export function limitOf(
  rules: Rules,
  choices: Choices,
  { mode, effects }: Plan,
  { rule, feature, subject, index }: Fitted,
): { most: number; reason: string } | undefined {
  if (rule.grades)
    return { most: rule.grades.length, reason: `${rule.name} goes no higher than ${rule.grades.at(-1)}.` };
  if (rule.aboveLevel === undefined) return undefined;
  // Without the technique a design is judged as at level 1, so that it can be drafted.
  const level = Math.max(1, levelIn(choices, mode.technique));
  const cap = level + rule.aboveLevel;
  const known = Math.max(0, levelIn(choices, feature.of ?? ''), feature.mentor ?? 0);
  if (rule.of === 'technique' && subject && known < cap) {
    const who =
      known === 0
        ? `Neither you nor a mentor knows ${subject}`
        : `You or your mentor know ${subject} only to level ${known}`;
    return { most: known, reason: `${who}.` };
  }
  // Listing an effect twice is no way round its limit.
  const twins = doing(effects, rule.does).filter(
    (one) => one.index < index && (rule.does === 'damage' || (rule.does === 'bonus' && one.feature.of === feature.of)),
  );
  return {
    most: twins.reduce((left, one) => left - one.amount, cap),
    reason: `${rule.name} stops at ${amountText({ rule, amount: cap })} with ${techniqueName(rules, mode.technique)} at level ${level}.`,
  };
}

function effectFault(rules: Rules, choices: Choices, plan: Plan, effect: Fitted): Fault | undefined {
  const { rule, feature, amount, subject } = effect;
  if (rule.barred) return error('not-allowed', rule.id, `${rule.name} cannot be improvised.`, { ruling: 'T9' });
  if (rule.of && !subject) {
    const what = SUBJECT_NAMES[rule.of].toLowerCase();
    return feature.of && rule.of !== 'text'
      ? unknown(feature.of, `a ${what}`)
      : todo(rule.id, `${rule.name} needs a ${what}.`);
  }
  if ((feature.amount ?? 1) < 1) return error('not-allowed', rule.id, `${rule.name} needs an amount of 1 or more.`);
  const limit = limitOf(rules, choices, plan, effect);
  if (!limit || amount <= limit.most) return undefined;
  return error(
    'not-allowed',
    rule.id,
    limit.reason,
    rule.grades ? {} : { ruling: rule.does === 'power' ? 'T33' : 'T8' },
  );
}

/** What keeps a design from being finished, each with its place in the design. */
export function faultsOf(rules: Rules, choices: Choices, plan: Plan): { at: Path; fault: Fault }[] {
  const { design, mode, effects, parts } = plan;
  const { designs } = dataOf(rules);
  const found: { at: Path; fault: Fault }[] = [];
  const add = (at: Path, fault: Fault | undefined): unknown => fault && found.push({ at, fault });

  if (levelIn(choices, mode.technique) < 1)
    add([], error('prerequisite', mode.id, `Needs the ${techniqueName(rules, mode.technique)} technique.`));
  if (doing(effects, 'penalty', 'range', 'radius', 'save').length === effects.length)
    add([], todo(mode.id, 'Needs an effect that does something.'));
  for (const [index, { id }] of (design.effects ?? []).entries()) {
    if (!designs.effects.some((rule) => rule.id === id)) add(['effects', index], unknown(id, 'an effect'));
  }
  for (const effect of effects) add(['effects', effect.index], effectFault(rules, choices, plan, effect));
  for (const part of PARTS) {
    const chosen = design[part];
    if (chosen !== undefined && parts[part] && parts[part].id !== chosen) {
      const message = `“${titleOf(chosen)}” is not in these rules. It is kept, and counts as ${parts[part].name}.`;
      add([part], error('unknown-id', chosen, message));
    }
  }
  for (const [index, id] of (design.fire ?? []).entries()) {
    if (!designs.fire.some((row) => row.id === id)) add(['fire', index], unknown(id, 'a rate of fire'));
  }
  return found;
}

/** Why a further cost cannot be met, if it cannot. */
export function shortfalls({ budgets }: Sheet, credits: number, techPoints = 0): Fault[] {
  const costs = [
    ['credits', credits, formatCredits],
    ['tech-points', techPoints, (points: number) => `${formatNumber(points)} TP`],
  ] as const;
  return costs
    .filter(([id, cost]) => cost > 0 && cost > budgets[id].left)
    .map(([id, cost, text]) => error('overspent', id, `Costs ${text(cost)}; you have ${text(budgets[id].left)} left.`));
}

/** Every reason why a draft cannot be marked finished. */
export function finishLocks(builder: Builder, sheet: Sheet, plan: Plan, device: Device): Fault[] {
  const all = [
    ...faultsOf(builder.rules, builder.choices, plan).map(({ fault }) => fault),
    ...shortfalls(sheet, totalPriceOf(builder, plan, device).total, techPointsOf(plan)?.total),
  ];
  return [...new Map(all.map((fault) => [fault.message, fault])).values()];
}
