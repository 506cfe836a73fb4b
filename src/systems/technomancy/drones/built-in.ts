import { distanceFigure, formulaText } from '#core/engine/optional/bridge.ts';
import type { ModuleCard } from '#core/engine/optional/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { difficultyFigure } from '#systems/technomancy/bridge.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import {
  amountAt,
  damageOf,
  findTechnique,
  type Form,
  formOf,
  numeral,
  roundsOf,
} from '#systems/technomancy/techniques/stats.ts';
import { type Arm, droneRules } from './drone.ts';
import type { Chassis } from './schema.ts';

/** A technique that a chassis imitates. */
export interface BuiltIn {
  /** With its level: "Pulse II". */
  name: string;
  form: Form;
  /** Where it is an attack. */
  arm?: Arm;
  cooldown?: number;
}

export function builtInsOf(rules: Rules, { techniques = {} }: Chassis): BuiltIn[] {
  return Object.entries(techniques).map(([id, level]) => {
    const technique = findTechnique(rules, id)!;
    const form = formOf(technique, level, { characterLevel: 1 });
    const name = `${technique.name} ${numeral(level)}`;
    const dice = damageOf(form, 'damage');
    const area = form.stats.get('radius');
    const radius = area && 'feet' in area ? amountAt(area.feet, level) : undefined;
    const reach = droneRules(rules).control.techniqueRange;
    return {
      name,
      form,
      arm: technique.weapon &&
        dice && { id, name, reach, radius, damage: formulaText(dice), damageType: technique.weapon.damageType },
      cooldown: roundsOf(rules, form, 'cooldown'),
    };
  });
}

export function builtInCard(rules: Rules, { name, form, arm }: BuiltIn): ModuleCard {
  const { icon, summary, rulings } = form.technique;
  const figures = figuresOf(rules, form).map((figure) =>
    figure.id === 'range' && arm?.reach ? distanceFigure(figure.name, arm.reach) : figure,
  );
  const actions = form.technique.console === 'warfare' ? dataOf(rules).warfare.actions : [];
  return {
    name,
    icon,
    summary,
    rulings,
    detail: 'Built into a drone',
    figures: [...figures, ...actions.map((action) => difficultyFigure(rules, action.name, action.dc))],
    notes: [...form.notes, ...actions.map((action) => `${action.name}: ${action.summary}`)],
  };
}
