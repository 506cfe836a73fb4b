import type { Item } from '#core/blocks.ts';
import { formulaText } from '#core/engine/formula.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { Rules } from '#core/rules/rules.ts';
import { distanceFigure } from '#systems/bridge/figures.ts';
import { difficultyFigure, noteOn } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import {
  damageOf,
  feetOf,
  findTechnique,
  type Form,
  formOf,
  numeral,
  roundsOf,
} from '#systems/technomancy/techniques/stats.ts';
import { type Arm, armsOf, type Drone, droneRules } from './drone.ts';
import type { Chassis } from './schema.ts';

/** A technique that a chassis imitates. */
export interface BuiltIn {
  /** Both have its level: "pulse-2", "Pulse II". */
  id: string;
  name: string;
  form: Form;
  /** Where it is an attack. */
  arm?: Arm;
}

export function builtInsOf(rules: Rules, { techniques = {} }: Chassis): BuiltIn[] {
  return Object.entries(techniques).map(([id, level]) => {
    const technique = findTechnique(rules, id)!;
    const form = formOf(technique, level, { characterLevel: 1 });
    const name = `${technique.name} ${numeral(level)}`;
    const dice = damageOf(form, 'damage');
    const feet = feetOf(form, 'radius');
    const [radius, reach] = [feet && sum(feet), droneRules(rules).control.techniqueRange];
    const figures = { reach, radius, cooldown: roundsOf(rules, form, 'cooldown') };
    const { weapon } = technique;
    const arm = weapon && dice && { id, name, ...figures, damage: formulaText(dice), damageType: weapon.damageType };
    return { id: `${id}-${level}`, name, form, arm };
  });
}

/** Its weapons, and the techniques that it attacks with. */
export function attacksOfDrone(rules: Rules, drone: Drone): Arm[] {
  return [...armsOf(rules, drone), ...builtInsOf(rules, drone.chassis).flatMap(({ arm }) => arm ?? [])];
}

export function builtInCard(rules: Rules, { id, name, form, arm }: BuiltIn): Item {
  const { icon, summary, rulings } = form.technique;
  const figures = figuresOf(rules, form).map((figure) =>
    figure.id === 'range' && arm?.reach ? distanceFigure(figure.id, figure.label, arm.reach) : figure,
  );
  const actions = form.technique.console === 'warfare' ? dataOf(rules).warfare.actions : [];
  return {
    id,
    name,
    icon,
    summary,
    rulings,
    detail: 'Built into a drone',
    figures: [...figures, ...actions.map((action) => difficultyFigure(rules, action.id, action.name, action.dc))],
    notes: [...form.notes, ...actions.map(noteOn)],
  };
}
