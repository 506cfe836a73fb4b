import type { Figure, Shown } from '#core/blocks.ts';
import { averageOf, type Formula, formulaText, readFormula } from '#core/engine/formula.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';
import { atGrade, titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { damageFigure, distanceFigure, figure } from '#systems/bridge/figures.ts';
import { armourType, BRIDGE, difficultyOf, scaled } from '#systems/technomancy/bridge.ts';
import { alike, modifierFigure, priceFigure } from '#systems/technomancy/figures.ts';
import type { Stat } from './schema.ts';
import { amountAt, amountLines, damageOf, type Form, roundsOf } from './stats.ts';

const ACTIONS = {
  move: ['Move action', '1 active action'],
  attack: ['Attack action', '1 attack'],
  'full-round': ['Full round', 'Your whole turn'],
} as const;

const SAVES = {
  fortitude: ['Fort', 'Resistance'],
  reflex: ['Reflex', 'Defence'],
  either: ['Reflex or Fort', 'Defence or resistance'],
} as const;

/** It opens to its lines if it has more than one. */
function shownSum(name: string, text: string, lines: Line[]): Shown {
  return { text, ...(lines.length > 1 && { value: summed('figure', name, lines) }) };
}

export function healingOf({ stats, user }: Form, key: string): Formula | undefined {
  const stat = stats.get(key);
  if (!stat || !('heals' in stat)) return undefined;
  return { ...readFormula(stat.heals), plus: Math.floor((stat.perRank ?? 0) * (user.repairRanks ?? 0)) };
}

/** A DC that grows with the damage is bridged at the dice's average (T48). */
function difficultyWith(rules: Rules, dc: number, dice: Formula | undefined): Value {
  if (!dice) return difficultyOf(rules, dc);
  const average = averageOf(dice);
  const value = difficultyOf(rules, dc + average);
  const detail = `DC ${dc} + ${average} average damage`;
  return { ...value, lines: value.lines.map((line) => ({ ...line, detail, ruling: 'T48' })) };
}

function dcFigure(rules: Rules, form: Form, key: string, name: string, stat: Extract<Stat, { dc: unknown }>): Figure {
  const lines = amountLines(stat.dc, form.level);
  const value = difficultyWith(rules, sum(lines), stat.plus ? damageOf(form, stat.plus) : undefined);
  const [save, against] = stat.save ? SAVES[stat.save] : ['', ''];
  const own = shownSum('DC', `${save} DC ${sum(lines)}${stat.plus ? ' + damage' : ''}`.trim(), lines);
  return figure(key, name, own, { text: `${against} ${value.total}`.trim(), value });
}

function figureOf(rules: Rules, form: Form, key: string, stat: Stat): Figure {
  const { level, user } = form;
  const name = stat.name ?? titleOf(key);
  if ('action' in stat) return figure(key, name, ACTIONS[stat.action][0], ACTIONS[stat.action][1]);
  if ('damage' in stat) return damageFigure(key, name, damageOf(form, key)!, BRIDGE.damage);
  if ('dc' in stat) return dcFigure(rules, form, key, name, stat);
  if ('purchaseDc' in stat) return priceFigure(rules, key, name, amountAt(stat.purchaseDc, level));
  if ('modifier' in stat) return modifierFigure(rules, key, name, atGrade(stat.modifier, level));
  if ('reduction' in stat) return figure(key, name, `DR ${stat.reduction}`, `AT ${armourType(rules, stat.reduction)}`);
  if ('percent' in stat) return alike(key, name, `${atGrade(stat.percent, level)}%`);
  if ('plusMental' in stat) return alike(key, name, String(Math.max(1, stat.plusMental + (user.mental ?? 0))));
  if ('text' in stat) return alike(key, name, stat.text);
  if ('own' in stat) return figure(key, name, stat.own);
  if ('heals' in stat) {
    const dice = healingOf(form, key)!;
    const text = formulaText(dice);
    return figure(key, name, `${text} HP`, `${dice.plus ? `(${text})` : text} × ${scaled(rules, 1)} LP`);
  }
  if ('minutes' in stat)
    return figure(key, name, counted(stat.minutes, 'minute'), counted(roundsOf(rules, form, key)!, 'round'));
  if ('rounds' in stat) {
    const { rounds } = stat;
    return alike(key, name, typeof rounds === 'string' ? `${rounds} rounds` : counted(atGrade(rounds, level), 'round'));
  }
  const lines = amountLines(stat.feet, level, user.characterLevel);
  const distance = distanceFigure(key, name, sum(lines));
  return { ...distance, own: shownSum(`${name} in feet`, distance.own!.text, lines) };
}

export function figuresOf(rules: Rules, form: Form): Figure[] {
  return [...form.stats].map(([id, stat]) => figureOf(rules, form, id, stat));
}
