import type { Line, Sheet, Value } from '#core/engine/sheet.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import { masteriesAt } from '#core/engine/values/values.ts';
import { counted, formatCredits } from '#core/rules/format.ts';
import { atGrade } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { GunRepair } from '#core/rules/schema/combat.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { techPointPrice } from './prices.ts';

/** What it takes to build or mend something (R124). */
export interface Work {
  skill: string;
  check: Value;
  /** To the roll. */
  bonus?: Line;
  /** Left out for what is done on the spot. */
  hours?: Value;
  credits: number;
}

/** The difficulty so many steps harder. */
export function stepsAbove({ tables }: Rules, target: number, steps: number): number {
  const harder = tables.difficulties.filter((step) => step.target > target).slice(0, steps);
  return harder.at(-1)?.target ?? target;
}

function checkFor({ tables }: Rules, techPoints: number): Value {
  return summed('check', 'Check', [
    { label: 'Any technology', amount: tables.workshop.check, ruling: 'R124' },
    { label: 'Its tech points', amount: techPoints, ruling: 'R124' },
  ]);
}

function hoursFor(techPoints: number, each: number): Value {
  const line = { label: `${techPoints} TP`, detail: `${counted(each, 'hour')} each`, amount: techPoints * each };
  return summed('hours', 'Hours', [{ ...line, page: 70 }]);
}

export function repairOf(rules: Rules, techPoints: number): Work {
  const { skill, hours, credits } = rules.tables.workshop.repair;
  const check = checkFor(rules, techPoints);
  return { skill, check, hours: hoursFor(techPoints, hours), credits: techPointPrice(techPoints, credits) };
}

/** The skills that can build technology, the builder's best first. Those that need training they lack are left out. */
export function craftingSkills({ tables }: Rules, { fields }: Sheet): Value[] {
  return fields
    .flatMap(({ skills }) => skills)
    .filter(({ id, unusable }) => tables.workshop.craft.skills.includes(id) && !unusable)
    .toSorted((a, b) => b.total - a.total);
}

export function craftOf(rules: Rules, sheet: Sheet, techPoints: number, skill?: string): Work {
  const { workshop, technologyPrices } = rules.tables;
  const { skills, hours, quickenedBy, timeShares } = workshop.craft;
  const whole = hoursFor(techPoints, hours);
  const inventor = sheet.knacks['builds-faster'];
  const masteries = inventor ? masteriesAt(sheet.values[quickenedBy]!.total) : 0;
  const share = atGrade(timeShares, masteries + 1);
  const saved = {
    label: `${inventor?.label} with ${counted(masteries, 'mastery', 'masteries')}`,
    detail: `× ${share}`,
    amount: Math.ceil(whole.total * share) - whole.total,
    ruling: 'R124',
  };
  return {
    skill: skill ?? craftingSkills(rules, sheet)[0]?.id ?? skills[0]!,
    check: checkFor(rules, techPoints),
    hours: summed('hours', 'Hours', [...whole.lines, ...ifAny(saved)]),
    credits: techPointPrice(techPoints, technologyPrices.crafted),
  };
}

/** "20 hours, check 90, 100 CR", for anyone. */
export function craftingText(rules: Rules, techPoints: number): string {
  const { workshop, technologyPrices } = rules.tables;
  const price = formatCredits(techPointPrice(techPoints, technologyPrices.crafted));
  return `${counted(techPoints * workshop.craft.hours, 'hour')}, check ${checkFor(rules, techPoints).total}, ${price}`;
}

/** A jam or a break of p. 50. A gun that is part of its owner has no `line`. */
export function gunRepair(rules: Rules, fault: string, repair: GunRepair, line: GearLine | undefined): Work {
  const { check, harderByQuality, priceShare = 0 } = repair;
  const { qualitySteps = 0, worth = 0 } = line ?? {};
  const harder = stepsAbove(rules, check, harderByQuality ? Math.max(0, qualitySteps) : 0) - check;
  return {
    skill: rules.tables.workshop.repair.skill,
    check: summed('check', 'Check', [
      { label: fault, amount: check, page: 50 },
      ...ifAny({ label: 'Quality', detail: 'a step for each grade', amount: harder, page: 50 }),
    ]),
    credits: Math.ceil(worth * priceShare),
  };
}
