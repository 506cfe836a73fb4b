import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import { allOf, counted, formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { difficultyFigure } from '#systems/technomancy/bridge.ts';
import { techniqueFigures } from '#systems/technomancy/techniques/figures.ts';
import {
  assistantsOf,
  breakageOf,
  type Builder,
  copyDcOf,
  type Days,
  daysText,
  purchaseDcOf,
  quantityOf,
  techPointsOf,
  timesOf,
  totalPriceOf,
} from './costs.ts';
import { workingFigures } from './figures.ts';
import { doing, type Plan } from './plan.ts';
import { alike, costFigure } from './prices.ts';
import type { Device } from './schema.ts';

const COPY_TIME = 0.5;

function daysFigure(name: string, days: Days): Figure {
  return { name, own: { text: `${days.dice} days` }, bridged: { text: daysText(days) } };
}

/** What it takes to make. */
export function makingFigures(builder: Builder, plan: Plan, device: Device): Figure[] {
  const { rules } = builder;
  const { research } = plan.mode;
  const [dc, times, points] = [purchaseDcOf(plan), timesOf(builder, plan), techPointsOf(plan)];
  const price = totalPriceOf(builder, plan, device);
  const experience = { text: `${formatNumber(plan.level.total * (research?.experience ?? 0))} XP` };
  return [
    costFigure(rules, 'Parts', dc),
    ...assistantsOf(builder, plan).map((one) => costFigure(rules, 'Help, each week', one.dc)),
    price.lines.length > 1 && { name: 'In all', bridged: { text: formatCredits(price.total), value: price } },
    { name: 'Also costs', own: experience, bridged: { text: `${formatNumber(points?.total ?? 0)} TP`, value: points } },
    times && daysFigure('Research', times.research),
    times ? daysFigure('Building', times.build) : alike('Building', counted(dc.total, 'minute')),
    difficultyFigure(rules, 'Check to make it', plan.level.total),
    times && costFigure(rules, 'A copy', copyDcOf(plan)),
    times && {
      name: 'Time to copy',
      own: { text: 'Half as long' },
      bridged: { text: daysText(times.build, COPY_TIME) },
    },
    research && costFigure(rules, 'Market price', dc.total + research.market),
  ].filter((figure) => !!figure);
}

/** An imitated technique works as its builder's would at that level. */
function imitatedFigures({ rules, characterLevel }: Builder, { effects }: Plan): Figure[] {
  return effects.flatMap(({ rule, feature, amount, subject }) =>
    rule.of === 'technique' && subject && !feature.negates
      ? techniqueFigures(rules, feature.of!, amount, { characterLevel }).map((figure) => ({
          ...figure,
          name: `${subject}: ${figure.name.toLowerCase()}`,
        }))
      : [],
  );
}

function breakFigures(builder: Builder, plan: Plan): Figure[] {
  const breakage = breakageOf(builder, plan);
  if (!breakage) return [];
  return [
    alike(`Breaks ${breakage.when}`, `${breakage.chance.total}%`, breakage.chance),
    alike('Break save', `d20${signed(plan.parts.reliability?.save ?? 0)}`),
  ];
}

export function isArmour({ effects }: Plan): boolean {
  return doing(effects, 'reduction', 'defence').length > 0;
}

function notesOf(plan: Plan): string[] {
  const { mode, design, parts, fire } = plan;
  const { feed, controls } = parts;
  const isHandCycled = feed?.holds === 'magazine' && fire.length === 0;
  return [
    feed && `${feed.holds ? `${feed.name}. ` : ''}${feed.summary}`,
    isHandCycled && 'Readying each use takes a move action.',
    fire.length > 0 && `${allOf(fire.map(({ name }, index) => (index === 0 ? name : name.toLowerCase())))}.`,
    design.externalPower && 'It works only on an outside power supply.',
    controls && `${controls.name} controls. ${controls.summary}`,
    mode.fragile &&
      (isArmour(plan)
        ? 'Attacks on it threaten a critical on 2 more numbers, which only bypass it. It makes a break save when a blow hits or misses by no more than its armour class.'
        : 'It breaks if it is damaged.'),
  ].filter((note) => typeof note === 'string');
}

/** A device as it is used at the table. */
export function deviceCard(builder: Builder, plan: Plan, device: Device): ModuleCard {
  const { name, mode, level, parts } = plan;
  const quantity = quantityOf(device);
  return {
    name,
    icon: mode.icon,
    detail: [mode.name, parts.size?.name, `${parts.reliability?.name}`, quantity > 1 && `× ${formatNumber(quantity)}`]
      .filter(Boolean)
      .join(' · '),
    figures: [
      alike('Device level', formatNumber(level.total), level),
      ...workingFigures(builder.rules, plan),
      ...imitatedFigures(builder, plan),
      ...breakFigures(builder, plan),
    ],
    notes: notesOf(plan),
    rulings: ['T11', 'T12', 'T55', 'T56', 'T59', 'T60'],
  };
}

/** The same for the sheet, with what it takes to make another. */
export function sheetCard(builder: Builder, plan: Plan, device: Device): ModuleCard {
  const card = deviceCard(builder, plan, device);
  return { ...card, figures: [...card.figures, ...makingFigures(builder, plan, device)] };
}
