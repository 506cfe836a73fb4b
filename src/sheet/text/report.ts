import type { Item } from '#core/blocks.ts';
import type { Balance, Budget, Problem, Value } from '#core/engine/sheet.ts';
import type { Outline } from '#sheet/model/outline.ts';

type Totals = Record<string, number>;
type Budgets = Record<string, Pick<Balance, 'total' | 'spent'>>;

interface CardReport {
  section: string;
  name: string;
  figures: { name: string; own: string | null; bridged: string | null }[];
}

/** A sheet's figures without their explanations, as `sheet --json` prints them. */
export interface Report {
  values: Totals;
  budgets: Budgets;
  weapons: { id: string; attack: number; initiative: number; damage: number | null; range: number | null }[];
  modules: { id: string; cards: CardReport[] }[];
  problems: Pick<Problem, 'severity' | 'code' | 'subject' | 'level' | 'message'>[];
}

export function totalsOf(values: Value[]): Totals {
  return Object.fromEntries(values.map(({ id, total }) => [id, total]));
}

export function budgetsOf(budgets: Budget[]): Budgets {
  return Object.fromEntries(budgets.map(({ id, total, spent }) => [id, { total, spent }]));
}

function cardOf(section: string, { name, figures = [] }: Item): CardReport {
  return {
    section,
    name,
    figures: figures.map((one) => ({ name: one.label, own: one.own?.text ?? null, bridged: one.text ?? null })),
  };
}

export function reportOf({ sheet, sections, reported }: Outline): Report {
  return {
    values: { level: sheet.level, ...totalsOf(Object.values(sheet.values)) },
    budgets: budgetsOf(Object.values(sheet.budgets)),
    weapons: sheet.weapons.map(({ id, attack, initiative, damage, range }) => ({
      id,
      attack: attack.total,
      initiative: initiative.total,
      damage: damage?.total ?? null,
      range: range?.total ?? null,
    })),
    ...reported,
    modules: sections
      .filter(({ ownGame }) => ownGame)
      .map(({ id, blocks }) => ({
        id,
        cards: blocks.flatMap(({ title, items = [] }) => items.map((item) => cardOf(title, item))),
      })),
    problems: sheet.problems.map(({ severity, code, subject, level, message }) => ({
      severity,
      code,
      subject,
      level,
      message,
    })),
  };
}
