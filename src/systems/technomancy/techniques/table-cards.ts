import { textFigure } from '#core/engine/optional/bridge.ts';
import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { difficultyFigure, modifierFigure, noteOn } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import type { Held } from './held.ts';
import { mishapText } from './mishaps.ts';
import type { MishapTable, Task } from './tables-schema.ts';

// What the play sheet rolls, for a table without the app.

export function penaltyFigures(rules: Rules, { penalties = {} }: Task): Figure[] {
  return Object.entries(penalties).map(([name, amount]) => modifierFigure(rules, name, amount));
}

function taskFigures(rules: Rules, tasks: Task[]): Figure[] {
  return tasks.flatMap((task) => [difficultyFigure(rules, task.name, task.dc), ...penaltyFigures(rules, task)]);
}

function hackingCards(rules: Rules): ModuleCard[] {
  const { hacking, bridge } = dataOf(rules);
  const { steps, security, commands, aid, siphon, fight } = hacking;
  const skill = valueName(rules, bridge.skills.computerUse);
  const training = rules.entries.get(fight.liftedBy)?.name;
  const credits = `${siphon.dice} × ${formatNumber(siphon.credits)} CR`;
  return [
    {
      name: 'Hacking a system',
      summary: `Roll ${skill}. In a fight, the house rule is at ${signed(fight.penalty)} without ${training}.`,
      figures: [
        ...taskFigures(rules, [...steps, ...security]),
        modifierFigure(rules, 'Each helper', aid),
        textFigure('Siphoning funds', `${credits} or +1 Wealth`, credits),
      ],
      notes: steps.map(noteOn),
      rulings: ['T22', 'T50'],
    },
    { name: 'Hacking commands', figures: taskFigures(rules, commands), notes: commands.map(noteOn) },
  ];
}

function warfareCard(rules: Rules): ModuleCard {
  const { warfare, bridge } = dataOf(rules);
  return {
    name: 'Electronic Warfare actions',
    summary: `Roll ${valueName(rules, bridge.skills.computerUse)}.`,
    figures: [
      ...taskFigures(rules, warfare.actions),
      ...warfare.bonuses.map(({ name, modifier }) => modifierFigure(rules, name, modifier)),
      modifierFigure(rules, 'Defender, each level below yours', warfare.perLevelBelow),
    ],
    notes: warfare.actions.map(noteOn),
    rulings: ['T21'],
  };
}

function mishapCard(rules: Rules, { name, when, rows, rulings }: MishapTable): ModuleCard {
  const notes = rows.map((row, index) => {
    const from = (rows[index - 1]?.upTo ?? 0) + 1;
    return `${from === row.upTo ? from : `${from}–${row.upTo}`}: ${mishapText(rules, row)}`;
  });
  return { name, detail: 'd20', summary: when, figures: [], notes, rulings };
}

export function tableCards(rules: Rules, { technique: { console, mishaps } }: Held): ModuleCard[] {
  return [
    ...(console === 'hacking' ? hackingCards(rules) : []),
    ...(console === 'warfare' ? [warfareCard(rules)] : []),
    ...(mishaps ? [mishapCard(rules, dataOf(rules).mishaps[mishaps])] : []),
  ];
}
