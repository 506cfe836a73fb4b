import { signed } from '#core/rules/format.ts';
import { clamp } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Creature, creature as schema, CREATURE_LIMITS } from './schema.ts';

/** The creature made stronger by so many steps, or weaker if they are negative (R145). Ask `canAdjust` first. */
export function adjusted({ tables }: Rules, creature: Creature, steps: number): Creature {
  if (steps === 0) return creature;
  const each = tables.creatureStep;
  const { adjusted: before, ...plain } = creature;
  // Rounding and the lowest level would otherwise lose the way back.
  const from = before ?? { steps: 0, level: creature.level, lifeEach: Math.round(creature.life * each.lifeShare) };
  const levelAt = (step: number): number => clamp(from.level + step, 0, CREATURE_LIMITS.level);
  const total = from.steps + steps;
  const changed: Creature = {
    ...plain,
    ...(total !== 0 && { adjusted: { ...from, steps: total } }),
    level: clamp(creature.level + levelAt(total) - levelAt(from.steps), 0, CREATURE_LIMITS.level),
    life: creature.life + steps * from.lifeEach,
    initiative: creature.initiative + steps * each.initiative,
    attack: creature.attack + steps * each.combat,
    defence: creature.defence + steps * each.combat,
  };
  // One that is not typed follows the level by itself.
  for (const key of ['physicalResistance', 'mentalResistance'] as const)
    if (changed[key] !== undefined) changed[key] += steps * each.resistance;
  if (creature.shield) changed.shield = { ...creature.shield, defence: creature.shield.defence + steps * each.combat };
  if (creature.skills) {
    const skills = Object.entries(creature.skills).map(([id, figure]) => [id, figure + steps * each.skill] as const);
    changed.skills = Object.fromEntries(skills);
  }
  return changed;
}

export function canAdjust(rules: Rules, creature: Creature, steps: number): boolean {
  const isNear = Math.abs((creature.adjusted?.steps ?? 0) + steps) <= rules.tables.creatureStep.most;
  return isNear && schema.safeParse(adjusted(rules, creature, steps)).success;
}

/** "Stronger +2", or nothing for a creature as it was written. */
export function adjustmentOf(creature: Creature): string {
  const steps = creature.adjusted?.steps ?? 0;
  return steps === 0 ? '' : `${steps > 0 ? 'Stronger' : 'Weaker'} ${signed(steps)}`;
}
