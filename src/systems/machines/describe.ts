import type { Section } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { budgetsOf, totalsOf } from '#sheet/text/report.ts';
import type { Machine } from './machine.ts';
import { robotSection } from './robot/blocks.ts';
import { shipSection } from './ship/blocks.ts';

export function describeMachine(rules: Rules, machine: Machine): Section {
  return machine.kind === 'ship' ? shipSection(rules, machine) : robotSection(rules, machine);
}

export function report(sheet: Sheet): object {
  const machines = sheet.machines.map(({ kind, name, price, figures, budgets }) => ({
    kind,
    name,
    price: price.total,
    values: totalsOf(figures),
    budgets: budgetsOf(budgets),
  }));
  return { machines };
}
