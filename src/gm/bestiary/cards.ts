import { isSame } from '#core/character/same.ts';
import { oneLine } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { present } from '#sheet/model/parts.ts';
import type { CreatureCard } from '#sheet/pdf/job.ts';
import { type Creature, GRADES } from '#systems/creatures/schema.ts';
import { statLinesOf } from '#systems/creatures/stat-lines.ts';
import { adjustmentOf } from '#systems/creatures/strength.ts';
import { machineLines, stockLines } from '#systems/machines/fleet/stat-lines.ts';
import { type AdjustedStock, stockAdjustment } from '#systems/machines/fleet/strength.ts';
import type { Machine } from '#systems/machines/machine.ts';

/** Those that are alike in everything share a card. */
export function cardsOf(rules: Rules, creatures: Creature[]): CreatureCard[] {
  const alike: Creature[][] = [];
  for (const creature of creatures) {
    const found = alike.find(([first]) => first!.id === creature.id && isSame(first, creature));
    if (found) found.push(creature);
    else alike.push([creature]);
  }
  return alike.map((all) => {
    const creature = all[0]!;
    const { name, grade, tags = [], summary = '', notes = '' } = creature;
    const lines = statLinesOf(rules, creature);
    return {
      ...lines,
      name: oneLine(name),
      heading: present([lines.heading, adjustmentOf(creature), oneLine(tags.join(', '))]).join(' · '),
      count: all.length,
      rank: GRADES.indexOf(grade) + 1,
      summary: oneLine(summary),
      notes,
    };
  });
}

export function stockCard(rules: Rules, stock: AdjustedStock): CreatureCard {
  const { machine, ...lines } = stockLines(rules, stock);
  const { name, grade, tags, summary } = stock;
  const heading = present([lines.heading, stockAdjustment(stock), tags.join(', ')]).join(' · ');
  return { ...lines, name, heading, summary, count: 1, rank: GRADES.indexOf(grade) + 1, notes: machine.notes ?? '' };
}

/** An encounter's, which have no grade. Those that read alike share a card. */
export function machineCards(rules: Rules, machines: Machine[]): CreatureCard[] {
  const cards = machines.map((one) => ({
    ...machineLines(rules, one),
    name: oneLine(one.name),
    notes: one.notes ?? '',
  }));
  return cards.flatMap((card) => {
    const alike = cards.filter((other) => isSame(other, card));
    return alike[0] === card ? { ...card, count: alike.length, rank: 0, summary: '' } : [];
  });
}
