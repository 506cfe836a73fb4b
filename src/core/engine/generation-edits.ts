import { writeAt } from '#core/character/edits.ts';
import type { Character } from '#core/character/schema.ts';
import { TYPED } from '#core/rules/campaign.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Dice } from './dice.ts';
import { fortuneAttemptsOf, generationPoints, lowestGenerated, rolledValues, rollGeneration } from './generation.ts';
import { generated, HIGHEST_GENERATED } from './values/generated.ts';

function assign(rules: Rules, draft: Character, valueAt: (id: string, index: number) => number): void {
  for (const [index, { id }] of rules.characteristics.entries())
    writeAt(draft, ['characteristics', id], valueAt(id, index));
}

/**
 * Changes the method. Dice of another would not explain the values, which stay, but for any below what the method allows.
 * A point buy with no values is left without, so that they can still be suggested.
 */
export function chooseMethod(rules: Rules, draft: Character, method: string): void {
  writeAt(draft, ['generation', 'method'], method === TYPED.id ? undefined : method);
  writeAt(draft, ['generation', 'rolls'], undefined);
  if (method === TYPED.id || draft.characteristics)
    assign(rules, draft, (id) => Math.max(generated(draft, id), lowestGenerated(rules, method)));
}

/** Sets one value by hand. Those that a draft has left alone are recorded as it shows them. */
export function setCharacteristic(rules: Rules, draft: Character, id: string, value: number): void {
  assign(rules, draft, (other) => (other === id ? value : generated(draft, other)));
}

/** Rolls a new set, records every die, and hands the values out in order, or a pool evenly. */
export function rollCharacteristics(rules: Rules, draft: Character, method: string, dice: Dice): void {
  const rolls = rollGeneration(rules, method, () => dice(10));
  draft.generation = { ...draft.generation, method, rolls, attempts: (draft.generation?.attempts ?? 0) + 1 };
  const values = rolledValues(rules, draft.generation);
  const pool = generationPoints(rules, draft)?.total ?? 0;
  const count = rules.characteristics.length;
  const share = (index: number): number => Math.floor(pool / count) + (index < pool % count ? 1 : 0);
  assign(rules, draft, (_, index) => values?.[index] ?? Math.max(1, Math.min(share(index), HIGHEST_GENERATED)));
}

export function swapCharacteristics(draft: Character, a: string, b: string): void {
  const [first, second] = [generated(draft, a), generated(draft, b)];
  writeAt(draft, ['characteristics', a], second);
  writeAt(draft, ['characteristics', b], first);
}

/** The two dice that Appearance and wealth share (p. 5). */
export function rollFortune(draft: Character, dice: Dice): void {
  writeAt(draft, ['generation', 'fortuneAttempts'], fortuneAttemptsOf(draft) + 1);
  [draft.appearance, draft.wealthRoll] = [dice(10), dice(10)];
  writeAt(draft, ['generation', 'fortune'], [draft.appearance, draft.wealthRoll]);
}

/** Dice that were seen cannot be unrolled: a version that Undo or Redo brings back counts those of the one that it leaves. */
export function keepAttempts(draft: Character, { generation = {} }: Character): void {
  for (const key of ['attempts', 'fortuneAttempts'] as const) {
    if ((generation[key] ?? 0) > (draft.generation?.[key] ?? 0)) writeAt(draft, ['generation', key], generation[key]);
  }
}
