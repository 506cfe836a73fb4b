import type { Block } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';

export function gunnerBlocks(rules: Rules): Block[] {
  const { criticals } = rules.starships;
  const items = criticals.map(({ name, effect }, row) => ({ id: `critical-${row}`, name, summary: effect }));
  return [{ id: 'criticals', title: 'Criticals on a module', items }];
}
