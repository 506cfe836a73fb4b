import { textFigure } from '#core/engine/optional/bridge.ts';
import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import { allOf, counted, formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { difficultyFigure, ownFigure, priceFigure, shown } from '#systems/technomancy/figures.ts';
import { techniqueFigures } from '#systems/technomancy/techniques/figures.ts';
import type { Technomancer } from '#systems/technomancy/technomancer.ts';
import {
  assistantsOf,
  breakageOf,
  copyDcOf,
  type Days,
  daysText,
  purchaseDcOf,
  techPointsOf,
  timesOf,
  totalPriceOf,
} from './costs.ts';
import { workingFigures } from './figures.ts';
import { doing, type Plan } from './plan.ts';

const COPY_TIME = 0.5;

function daysFigure(name: string, days: Days): Figure {
  return textFigure(name, `${days.dice} days`, daysText(days));
}

/** What it takes to make. */
export function makingFigures(user: Technomancer, plan: Plan): Figure[] {
  const { rules } = user;
  const { research } = plan.mode;
  const [dc, times, points] = [purchaseDcOf(plan), timesOf(user, plan), techPointsOf(plan)];
  const price = totalPriceOf(user, plan);
  const experience = { text: `${formatNumber(plan.level.total * (research?.experience ?? 0))} XP` };
  return [
    priceFigure(rules, 'Parts', dc),
    ...assistantsOf(user, plan).map((one) => priceFigure(rules, 'Help, each week', one.dc)),
    price.lines.length > 1 && { name: 'In all', bridged: shown(price, formatCredits) },
    { name: 'Also costs', own: experience, bridged: { text: `${formatNumber(points?.total ?? 0)} TP`, value: points } },
    times && daysFigure('Research', times.research),
    times ? daysFigure('Building', times.build) : textFigure('Building', counted(dc.total, 'minute')),
    difficultyFigure(rules, 'Check to make it', plan.level.total),
    times && priceFigure(rules, 'A copy', copyDcOf(plan)),
    times && textFigure('Time to copy', 'Half as long', daysText(times.build, COPY_TIME)),
    research && priceFigure(rules, 'Market price', dc.total + research.market),
  ].filter((figure) => !!figure);
}

/** An imitated technique works as its user's would at that level. */
function imitatedFigures({ rules, characterLevel }: Technomancer, { effects }: Plan): Figure[] {
  return effects.flatMap(({ rule, feature, amount, subject }) =>
    rule.of === 'technique' && subject && !feature.negates
      ? techniqueFigures(rules, feature.of!, amount, { characterLevel }).map((figure) => ({
          ...figure,
          name: `${subject}: ${figure.name.toLowerCase()}`,
        }))
      : [],
  );
}

function breakFigures(user: Technomancer, plan: Plan): Figure[] {
  const breakage = breakageOf(user, plan);
  if (!breakage) return [];
  return [
    ownFigure(`Breaks ${breakage.when}`, breakage.chance, (chance) => `${chance}%`),
    textFigure('Break save', `d20${signed(plan.parts.reliability?.save ?? 0)}`),
  ];
}

export function isArmour({ effects }: Plan): boolean {
  return doing(effects, 'reduction', 'defence').length > 0;
}

function notesOf(plan: Plan): string[] {
  const { mode, device, parts, fire } = plan;
  const { feed, controls } = parts;
  const isHandCycled = feed?.holds === 'magazine' && fire.length === 0;
  return [
    feed && `${feed.holds ? `${feed.name}. ` : ''}${feed.summary}`,
    isHandCycled && 'Readying each use takes a move action.',
    fire.length > 0 && `${allOf(fire.map(({ name }, index) => (index === 0 ? name : name.toLowerCase())))}.`,
    device.externalPower && 'It works only on an outside power supply.',
    controls && `${controls.name} controls. ${controls.summary}`,
    mode.fragile &&
      (isArmour(plan)
        ? 'Attacks on it threaten a critical on 2 more numbers, which only bypass it. It makes a break save when a blow hits or misses by no more than its armour class.'
        : 'It breaks if it is damaged.'),
  ].filter((note) => typeof note === 'string');
}

/** A device as it is used at the table. */
export function deviceCard(user: Technomancer, plan: Plan, more: Figure[] = []): ModuleCard {
  const { name, mode, level, parts, quantity } = plan;
  return {
    name,
    icon: mode.icon,
    detail: [mode.name, parts.size?.name, `${parts.reliability?.name}`, quantity > 1 && `× ${formatNumber(quantity)}`]
      .filter(Boolean)
      .join(' · '),
    figures: [
      ownFigure('Device level', level),
      ...workingFigures(user.rules, plan),
      ...imitatedFigures(user, plan),
      ...breakFigures(user, plan),
      ...more,
    ],
    notes: notesOf(plan),
    rulings: ['T11', 'T12', 'T55', 'T56', 'T59', 'T60'],
  };
}
