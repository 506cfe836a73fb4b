import type { Figure, Item } from '#core/blocks.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figure } from '#systems/bridge/figures.ts';
import { difficultyFigure, modifierFigure, noteOn } from '#systems/technomancy/figures.ts';
import { type Data, dataOf } from '#systems/technomancy/schema.ts';
import type { Held } from './held.ts';
import type { Task } from './tables-schema.ts';
import { mishapText } from './tasks.ts';

// What the play sheet rolls, for a table without the app.

export function penaltyFigures(rules: Rules, { penalties = [] }: Task): Figure[] {
  return penalties.map(({ id, name, modifier }) => modifierFigure(rules, id, name, modifier));
}

function taskFigures(rules: Rules, tasks: Task[]): Figure[] {
  return tasks.flatMap((task) => [
    difficultyFigure(rules, task.id, task.name, task.dc),
    ...penaltyFigures(rules, task),
  ]);
}

function hackingCards(rules: Rules): Item[] {
  const { hacking, bridge } = dataOf(rules);
  const { steps, security, commands, aid, siphon, fight } = hacking;
  const skill = valueName(rules, bridge.skills.computerUse);
  const training = rules.entries.get(fight.liftedBy)?.name;
  const credits = `${siphon.dice} × ${formatNumber(siphon.credits)} CR`;
  return [
    {
      id: 'hacking',
      name: 'Hacking a system',
      summary: `Roll ${skill}. In a fight, the house rule is at ${signed(fight.penalty)} without ${training}.`,
      figures: [
        ...taskFigures(rules, [...steps, ...security]),
        modifierFigure(rules, 'aid', 'Each helper', aid),
        figure('siphon', 'Siphoning funds', `${credits} or +1 Wealth`, credits),
      ],
      notes: steps.map(noteOn),
      rulings: ['T22', 'T50'],
    },
    { id: 'commands', name: 'Hacking commands', figures: taskFigures(rules, commands), notes: commands.map(noteOn) },
  ];
}

function warfareCard(rules: Rules): Item {
  const { warfare, bridge } = dataOf(rules);
  return {
    id: 'warfare',
    name: 'Electronic Warfare actions',
    summary: `Roll ${valueName(rules, bridge.skills.computerUse)}.`,
    figures: [
      ...taskFigures(rules, warfare.actions),
      ...warfare.bonuses.map(({ id, name, modifier }) => modifierFigure(rules, id, name, modifier)),
      modifierFigure(rules, 'defender', 'Defender, each level below yours', warfare.perLevelBelow),
    ],
    notes: warfare.actions.map(noteOn),
    rulings: ['T21'],
  };
}

function mishapCard(rules: Rules, id: keyof Data['mishaps']): Item {
  const { name, when, rows, rulings } = dataOf(rules).mishaps[id];
  const notes = rows.map((row, index) => {
    const from = (rows[index - 1]?.upTo ?? 0) + 1;
    return `${from === row.upTo ? from : `${from}–${row.upTo}`}: ${mishapText(rules, row)}`;
  });
  return { id: `${id}-mishaps`, name, detail: 'd20', summary: when, notes, rulings };
}

export function tableCards(rules: Rules, { technique: { console, mishaps } }: Held): Item[] {
  return [
    ...(console === 'hacking' ? hackingCards(rules) : []),
    ...(console === 'warfare' ? [warfareCard(rules)] : []),
    ...(mishaps ? [mishapCard(rules, mishaps)] : []),
  ];
}
