import { titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Choices, dataOf } from '#systems/technomancy/schema.ts';
import { heldBy } from '#systems/technomancy/techniques/held.ts';
import { amountAt, findTechnique, formOf } from '#systems/technomancy/techniques/stats.ts';
import type { EffectRule } from './schema.ts';

// What devices and upgrades need to know of skills and techniques.

/** What an effect can be for or against. */
export function subjectsOf(rules: Rules, { of }: EffectRule): { id: string; name: string }[] {
  const { techniques, designs } = dataOf(rules);
  if (of === 'damage-type') return rules.tables.damageTypes;
  if (of === 'technique') return techniques.filter(({ id }) => !designs.inimitable.includes(id));
  return of === 'skill' ? [rules.values.get('attack')!, ...rules.skills] : [];
}

export function techniqueName(rules: Rules, id: string): string {
  return findTechnique(rules, id)?.name ?? titleOf(id);
}

export function branchName(rules: Rules, id: string, branch: string): string {
  return findTechnique(rules, id)?.branches?.find((one) => one.id === branch)?.name ?? titleOf(branch);
}

export function hasBranch({ techniques }: Choices, id: string, branch: string): boolean {
  return techniques?.find((one) => one.id === id)?.branches?.includes(branch) ?? false;
}

/** The percentage that a repair expert saves. */
export function repairDiscount(rules: Rules, choices: Choices): number {
  const { discountFrom } = dataOf(rules).workshop.madMachine;
  const held = heldBy(rules, choices).find(({ technique }) => technique.id === discountFrom);
  const form = held && formOf(held.technique, held.level, { characterLevel: 0 }, held.branches);
  const stat = form?.stats.get('discount');
  return stat && 'percent' in stat ? amountAt(stat.percent, form!.level) : 0;
}
