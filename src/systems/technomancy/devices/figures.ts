import type { Figure } from '#core/blocks.ts';
import type { Formula } from '#core/engine/formula.ts';
import { inMetres } from '#systems/bridge/arithmetic.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { damageFigure, distanceFigure, figure } from '#systems/bridge/figures.ts';
import { armourType, BRIDGE, scaled } from '#systems/technomancy/bridge.ts';
import { alike, difficultyFigure } from '#systems/technomancy/figures.ts';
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
  const [id, own] = [`effect-${effect.index}`, amountText(effect) ?? ''];
  const armour = (name: string, reduction: number, part = id): Figure =>
    figure(part, name, `DR ${formatNumber(reduction)}`, `AT +${formatNumber(armourType(rules, reduction))}`);
  switch (rule.does) {
    case 'bonus':
    case 'penalty':
      return [figure(id, subject ?? rule.name, own, signed(modifierOf(rules, effect)))];
    case 'defence':
      return [figure(id, rule.name, own, `Defence ${signed(modifierOf(rules, effect))}`)];
    case 'reduction':
      return rule.of
        ? [
            armour(`Against ${subject ?? 'one hazard'}`, amount),
            armour('Against the rest', reductionElsewhere(effect), `${id}-rest`),
          ]
        : [armour('Armour', amount)];
    case 'shelter':
      return [rule.covers ? alike(id, rule.name, 'Lethal') : alike(id, `Keeps out ${subject ?? 'a hazard'}`, own)];
    case 'move':
    case 'travel':
      return [figure(id, rule.handling ? `${rule.name}, ${rule.handling}` : rule.name, own, speedText(effect))];
    case 'hover':
      return [alike(id, rule.name, 'Yes')];
    case 'power':
      return [alike(id, `${feature.negates ? 'Negates' : 'Imitates'} ${subject ?? 'a power'}`, own || 'Yes')];
    default:
      return [];
  }
}

/** What the device does. */
export function workingFigures(rules: Rules, plan: Plan): Figure[] {
  const { effects, parts, uses, range, radius } = plan;
  const save = totalDoing(effects, 'save');
  const [damage] = doing(effects, 'damage');
  const damageLabel = damage?.subject ? `${damage.subject} damage` : 'Damage';
  const isResisted = save > 0 || radius > 0 || doing(effects, 'power').some(({ rule }) => rule.of !== 'technique');
  return [
    damage && damageFigure('damage', damageLabel, damageDice(plan), BRIDGE.damage),
    !!parts.lingers?.levels && alike('lingers', 'Damage lasts', parts.lingers.name),
    range > 0 && distanceFigure('increment', 'Range increment', range),
    radius > 0 && distanceFigure('radius', 'Radius', radius),
    isResisted && difficultyFigure(rules, 'save', 'Save', dataOf(rules).designs.saveDc + save),
    ...effects.flatMap((effect) => effectFigures(rules, effect)),
    parts.duration && alike('duration', 'Lasts', parts.duration.name),
    parts.activation && alike('activation', 'Activation', parts.activation.name),
    uses !== undefined && alike('uses', 'Uses', formatNumber(uses)),
  ].filter((one) => !!one);
}
