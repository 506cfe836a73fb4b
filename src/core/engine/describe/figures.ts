import { listTaking } from '#core/engine/picks/lists.ts';
import { counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import { atGrade, titleOf, valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry, EntryOf } from '#core/rules/schema/entries.ts';
import type { ValueRule } from '#core/rules/schema/values.ts';
import { kindOf } from '#core/rules/kinds.ts';
import { creationPointsOf } from './profile.ts';

// An entry's figures as the book prints them, in nobody's hands.

export type EntryFact = [name: string, text: string];
export type Figures = Record<string, string | number | false | undefined>;

function listed(figures: Figures): EntryFact[] {
  return Object.entries(figures).flatMap(([name, figure]): EntryFact[] =>
    figure || figure === 0 ? [[name, typeof figure === 'number' ? formatNumber(figure) : figure]] : [],
  );
}

export function nameIn(rows: { id: string; name: string }[], id: string | undefined): string | undefined {
  return id && (rows.find((row) => row.id === id)?.name ?? titleOf(id));
}

function pointsText(rules: Rules, entry: Entry, points: number): string {
  const list = listTaking(rules, entry)?.[1];
  const budget = rules.values.get(list?.budget ?? kindOf(rules, entry).budget ?? '');
  return budget?.kind === 'budget' ? counted(points, ...budget.units) : formatNumber(points);
}

function creditsOf(entry: Entry, grade: number): number | undefined {
  if ('credits' in entry) return atGrade(entry.credits, grade);
  return 'price' in entry ? entry.price : undefined;
}

/** What one grade costs in points, credits and the like. */
export function costsOf(rules: Rules, entry: Entry, grade = 1): EntryFact[] {
  const [points, credits] = [atGrade(entry.cost, grade), creditsOf(entry, grade)];
  return listed({
    [entry.kind === 'disadvantage' ? 'Gives' : 'Cost']: points !== undefined && pointsText(rules, entry, points),
    Price: credits !== undefined && formatCredits(credits),
    ...kindOf(rules, entry).costs?.(rules, entry, grade),
  });
}

function ownFigures(rules: Rules, item: Entry | ValueRule): Figures {
  switch (item.kind) {
    case 'race':
      return { 'Creation points': creationPointsOf(rules, item) };
    case 'class':
      return { Archetype: item.archetypes.map((id) => nameIn(rules.tables.archetypes, id)).join(', ') };
    case 'skill':
      return { Characteristic: valueName(rules, item.characteristic), Untrained: item.knowledge && 'Unusable' };
    case 'primary':
      return {
        Characteristic: item.characteristic && valueName(rules, item.characteristic),
        Buys: item.buys && valueName(rules, item.buys),
      };
    default:
      return { Abbreviation: 'abbreviation' in item && item.abbreviation };
  }
}

/** Everything but its costs. */
export function figuresOf(rules: Rules, item: Entry | ValueRule): EntryFact[] {
  return listed(kindOf(rules, item).figures?.(rules, item as Entry) ?? ownFigures(rules, item));
}

/** A class's DP for a point of each ability or field. */
export function classCostsOf(rules: Rules, entry: EntryOf<'class'>): EntryFact[] {
  const ids = [...rules.primaries, ...rules.fields, ...rules.skills].map(({ id }) => id);
  const costs = ids.map((id) => [
    rules.groups.get(id)?.field ?? valueName(rules, id),
    entry.closed?.includes(id) ? 'Closed' : entry.costs[id],
  ]);
  return listed(Object.fromEntries(costs) as Figures);
}
