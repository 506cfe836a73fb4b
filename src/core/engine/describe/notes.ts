import { formatNumber } from '#core/rules/format.ts';
import { atGrade } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { NoteEffect } from '#core/rules/schema/effects.ts';
import type { Holding } from '#core/engine/tally.ts';
import { optionText } from './options.ts';

/** A note's text for a grade, with `{n}` and `{<option>}` filled in. */
export function fillNote(
  rules: Rules,
  effect: NoteEffect,
  { entry, grade, options }: Pick<Holding, 'entry' | 'grade' | 'options'>,
  amount: number | string | undefined,
): string {
  const text = atGrade(effect.note, grade);
  if (!text.includes('{')) return text;
  return text.replaceAll(/\{([a-z-]+)\}/g, (_, key: string) => {
    if (key === 'n') return typeof amount === 'string' ? amount : formatNumber(amount ?? 0);
    const option = entry.options && Object.hasOwn(entry.options, key) ? entry.options[key] : undefined;
    const chosen = option && optionText(rules, option, options[key]);
    if (!chosen) return `the ${key === 'text' ? 'one' : key} you choose`;
    return Array.isArray(option.from) ? chosen.toLowerCase() : chosen;
  });
}
