import { damageFigure, distanceFigure, type Formula, inMetres, textFigure } from '#core/engine/optional/bridge.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { armourType, BRIDGE, scaled } from '#systems/technomancy/bridge.ts';
import { difficultyFigure } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { amountText, doing, type Fitted, type Plan, totalDoing } from './plan.ts';

const KILOMETRES_IN_MILE = 1.6;

export function damageDice({ effects }: Plan): Formula {
  return { count: totalDoing(effects, 'damage'), faces: 6, plus: 0 };
}

/** A bonus or penalty, as the bridge makes it. */
export function modifierOf(rules: Rules, { rule, amount }: Fitted): number {
  return scaled(rules, rule.does === 'penalty' ? -amount : amount);
}

/** What one-hazard armour is worth against everything else. */
export function reductionElsewhere({ rule, amount }: Fitted): number {
  return Math.floor(amount * (rule.share ?? 1));
}

export function speedText({ rule, amount }: Fitted): string {
  return rule.does === 'move'
    ? `${formatNumber(inMetres(amount))} m a round`
    : `${formatNumber(Math.round(amount * KILOMETRES_IN_MILE))} km/h`;
}

function effectFigures(rules: Rules, effect: Fitted): Figure[] {
  const { rule, amount, subject, feature } = effect;
  const own = amountText(effect) ?? '';
  const armour = (name: string, reduction: number): Figure =>
    textFigure(name, `DR ${formatNumber(reduction)}`, `AT +${formatNumber(armourType(rules, reduction))}`);
  switch (rule.does) {
    case 'bonus':
    case 'penalty':
      return [textFigure(subject ?? rule.name, own, signed(modifierOf(rules, effect)))];
    case 'defence':
      return [textFigure(rule.name, own, `Defence ${signed(modifierOf(rules, effect))}`)];
    case 'reduction':
      return rule.of
        ? [armour(`Against ${subject ?? 'one hazard'}`, amount), armour('Against the rest', reductionElsewhere(effect))]
        : [armour('Armour', amount)];
    case 'shelter':
      return [rule.covers ? textFigure(rule.name, 'Lethal') : textFigure(`Keeps out ${subject ?? 'a hazard'}`, own)];
    case 'move':
    case 'travel':
      return [textFigure(rule.handling ? `${rule.name}, ${rule.handling}` : rule.name, own, speedText(effect))];
    case 'hover':
      return [textFigure(rule.name, 'Yes')];
    case 'power':
      return [textFigure(`${feature.negates ? 'Negates' : 'Imitates'} ${subject ?? 'a power'}`, own || 'Yes')];
    default:
      return [];
  }
}

/** What the device does. */
export function workingFigures(rules: Rules, plan: Plan): Figure[] {
  const { effects, parts, uses } = plan;
  const [range, radius, save] = [
    totalDoing(effects, 'range'),
    totalDoing(effects, 'radius'),
    totalDoing(effects, 'save'),
  ];
  const [damage] = doing(effects, 'damage');
  const isResisted = save > 0 || radius > 0 || doing(effects, 'power').some(({ rule }) => rule.of !== 'technique');
  return [
    damage && damageFigure(damage.subject ? `${damage.subject} damage` : 'Damage', damageDice(plan), BRIDGE.damage),
    !!parts.lingers?.levels && textFigure('Damage lasts', parts.lingers.name),
    range > 0 && distanceFigure('Range increment', range),
    radius > 0 && distanceFigure('Radius', radius),
    isResisted && difficultyFigure(rules, 'Save', dataOf(rules).designs.saveDc + save),
    ...effects.flatMap((effect) => effectFigures(rules, effect)),
    parts.duration && textFigure('Lasts', parts.duration.name),
    parts.activation && textFigure('Activation', parts.activation.name),
    uses !== undefined && textFigure('Uses', formatNumber(uses)),
  ].filter((figure) => !!figure);
}
