import type { Figure, Section } from '#core/blocks.ts';
import type { Budget, Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figureOf, lookedUp, statFigure } from './figures.ts';
import { FULL_SHEETS, present } from './parts.ts';

/** "3 left", captioned "of 10". */
export function budgetFigure(budget: Budget): Figure {
  const { left, total } = budget;
  return figureOf(budget, {
    text: left < 0 ? `${formatNumber(-left)} over` : `${formatNumber(left)} left`,
    caption: `${left < 0 ? 'a total of' : 'of'} ${formatNumber(total)}`,
  });
}

function nextLevel({ values: { experience }, level, nextLevelAt }: Sheet): Figure | undefined {
  if (nextLevelAt === undefined) return undefined;
  const due = `${formatNumber(nextLevelAt)} XP`;
  const text = experience.total >= nextLevelAt ? `Due now (${due})` : `At ${due}`;
  const how = `The total experience needed to go beyond level ${level}.`;
  return { ...lookedUp('next-level', 'Next level', text, experience, how), only: FULL_SHEETS };
}

export function pointsSection(rules: Rules, sheet: Sheet): Section {
  const { experience, income, 'experience-per-game': perGame } = sheet.values;
  const budgets = Object.values(sheet.budgets).map((budget): Figure => {
    const { only } = statFigure(rules, budget);
    const isUsed = budget.total !== 0 || budget.spent !== 0 || budget.id === 'credits';
    return { ...budgetFigure(budget), only: isUsed ? only : [] };
  });
  const advancement = present([
    statFigure(rules, experience, { only: FULL_SHEETS }),
    nextLevel(sheet),
    statFigure(rules, perGame, { only: perGame.total ? ['screen'] : [] }),
    statFigure(rules, income, { only: income.total ? FULL_SHEETS : [] }),
  ]);
  const blocks = [
    { id: 'budgets', title: 'Points and credits', figures: budgets },
    { id: 'advancement', title: 'Advancement', figures: advancement },
  ];
  return { id: 'points', title: 'Points', blocks };
}
