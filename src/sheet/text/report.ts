import type { Machine } from '#systems/machines/machine.ts';
import type { Item } from '#core/blocks.ts';
import type { Balance, Budget, Problem, Value } from '#core/engine/sheet.ts';
import type { Outline } from '#sheet/model/outline.ts';

type Totals = Record<string, number>;
type Budgets = Record<string, Pick<Balance, 'total' | 'spent'>>;

interface MachineReport extends Pick<Machine, 'kind' | 'name'> {
  price: number;
  values: Totals;
  budgets: Budgets;
}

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
  machines: MachineReport[];
  modules: { id: string; cards: CardReport[] }[];
  problems: Pick<Problem, 'severity' | 'code' | 'subject' | 'level' | 'message'>[];
}

function totalsOf(values: Value[]): Totals {
  return Object.fromEntries(values.map(({ id, total }) => [id, total]));
}

function budgetsOf(budgets: Budget[]): Budgets {
  return Object.fromEntries(budgets.map(({ id, total, spent }) => [id, { total, spent }]));
}

function machineOf({ kind, name, price, figures, budgets }: Machine): MachineReport {
  return { kind, name, price: price.total, values: totalsOf(figures), budgets: budgetsOf(budgets) };
}

function cardOf(section: string, { name, figures = [] }: Item): CardReport {
  return {
    section,
    name,
    figures: figures.map((one) => ({ name: one.label, own: one.own?.text ?? null, bridged: one.text ?? null })),
  };
}

export function reportOf({ sheet, sections }: Outline): Report {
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
    machines: sheet.machines.map(machineOf),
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
