import type { Level, Path } from '#core/character/schema.ts';
import { oneLine, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ValueRule } from '#core/rules/schema/values.ts';
import { report, unknown } from '#core/engine/problems.ts';
import { addExtra, type Tally } from '#core/engine/tally.ts';

/** Any value or budget. A potential is neither: its points are the budget that it buys. */
export function adjustableValues(rules: Rules): ValueRule[] {
  return [...rules.values.values()].filter((rule) => !(rule.kind === 'primary' && rule.buys));
}

/** R43: what a GM grants or inflicts, from this level on. */
export function applyAdjustments(tally: Tally, level: Level, levelPath: Path): void {
  for (const [index, { target, amount, reason }] of (level.adjustments ?? []).entries()) {
    const path = [...levelPath, 'adjustments', index];
    const rule = adjustableValues(tally.rules).find(({ id }) => id === target);
    if (!rule) {
      report(tally, path, unknown(target, 'a number that can be adjusted'));
      continue;
    }
    addExtra(tally, target, { label: 'GM’s adjustment', detail: reason && oneLine(reason), amount, ruling: 'R43' });
    const text = `Adjustment: ${signed(amount)} ${rule.name}${reason ? ` (${oneLine(reason)})` : ''}`;
    tally.trusted.push({ text, path, level: tally.level });
  }
}
