import { damageFigure, type Formula, textFigure } from '#core/engine/optional/bridge.ts';
import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { signed } from '#core/rules/format.ts';
import { listOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { difficultyFigure, modifierFigure, noteOn, priceFigure } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import type { User } from '#systems/technomancy/technomancer.ts';
import { ownTraining, techPointCharges, waresOf } from './costs.ts';
import { figuresOf } from './figures.ts';
import { additionsOf, formsOf, type Held } from './held.ts';
import type { Option } from './schema.ts';
import { amountAt, type Form, formOf, numeral } from './stats.ts';

/** It takes an Overload of at least the technique's level (T34). */
export function detonationOf({ technique, level }: Held, overload: number): Formula | undefined {
  if (!technique.detonation || overload < level) return undefined;
  const { dice, faces, overloadLevelsPerDie } = technique.detonation;
  return { count: dice + level + Math.floor(overload / overloadLevelsPerDie), faces, plus: 0 };
}

/** A blade attacks at its ranks, up to the cap (T37). */
export function ownAttack(rules: Rules, level: number, { characterLevel }: User): number {
  const { bridge, learning } = dataOf(rules);
  return Math.min(level * bridge.ranksPerLevel, characterLevel + learning.ranksAboveLevel);
}

export function penaltyOf({ learnt }: Held, { id, attack = 0, learnable }: Option): number {
  return learnable && learnt.learntWith === id ? 0 : attack;
}

function attackFigures(rules: Rules, held: Held, user: User): Figure[] {
  const { technique, level } = held;
  const detonation = detonationOf(held, level);
  const attack = textFigure('Attack', `${signed(ownAttack(rules, level, user))} from ranks`, 'Your Attack');
  return [
    ...(technique.weapon?.attacksAtRanks ? [attack] : []),
    ...(detonation ? [damageFigure(`Set off by Overload ${numeral(level)}`, detonation, BRIDGE.damage)] : []),
  ];
}

function costFigures(rules: Rules, held: Held): Figure[] {
  const { technique, level } = held;
  const { craftDc, characterLevels } = dataOf(rules).learning;
  const { ranks, fromLevel } = ownTraining(rules, held);
  const value = summed('technique', 'Tech points', techPointCharges(rules, held));
  return [
    ...waresOf(technique).map(({ name, purchaseDc }) => priceFigure(rules, name, amountAt(purchaseDc, level))),
    ...(technique.pType ? [difficultyFigure(rules, 'To craft a P-type', amountAt(craftDc, level))] : []),
    { name: 'Training', own: { text: `${ranks} ranks` }, bridged: { text: `${value.total} TP`, value } },
    textFigure('From character level', String(fromLevel), String(characterLevels[level - 1])),
  ];
}

function uniqueCard(rules: Rules, held: Held, user: User, unique: Option): ModuleCard {
  const { technique, level } = held;
  const figures = figuresOf(rules, formOf(technique, level, user, [unique])).filter(({ id }) => unique.stats?.[id]);
  return {
    name: unique.name,
    icon: technique.icon,
    detail: `A unique ${technique.name}`,
    summary: unique.summary,
    figures: [modifierFigure(rules, 'To attack', penaltyOf(held, unique)), ...figures],
  };
}

/** The first has all that belongs to the technique as a whole. Its other forms and its unique weapons follow. */
export function cardsOf(rules: Rules, held: Held, user: User): ModuleCard[] {
  const { technique, level } = held;
  const { name, icon, summary, rulings } = technique;
  const [first, ...others] = formsOf(held, user) as [Form, ...Form[]];
  return [
    {
      name,
      icon,
      detail: [`Level ${numeral(level)}`, first.branch?.name].filter(Boolean).join(', '),
      summary,
      figures: [...figuresOf(rules, first), ...attackFigures(rules, held, user), ...costFigures(rules, held)],
      notes: [
        ...(first.stats.size === 0 ? [technique.levels[level - 1]!.summary] : []),
        ...[...listOf(first.branch), ...additionsOf(held)].map(noteOn),
        ...first.notes,
      ],
      rulings,
    },
    ...others.map((form) => ({
      name: `${name}, ${form.branch?.name ?? 'plain'}`,
      icon,
      detail: `Level ${numeral(form.branch ? level : form.level)}`,
      summary: form.branch?.summary,
      figures: figuresOf(rules, form),
      notes: form.notes.filter((note) => !first.notes.includes(note)),
    })),
    ...held.uniques.map((unique) => uniqueCard(rules, held, user, unique)),
  ];
}
