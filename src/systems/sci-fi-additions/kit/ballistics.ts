import { findEntry, type Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';

/** What space does to a weapon depends on these (S46). */
export function ballisticsOf(rules: Rules, id: string): { isAutomatic: boolean } | undefined {
  const { damageTypes, automaticTag } = dataOf(rules).kit.ballistic;
  const entry = findEntry(rules, id, 'weapon');
  if (entry?.category !== 'firearm' || !damageTypes.includes(entry.damageType ?? '')) return undefined;
  return { isAutomatic: entry.tags?.includes(automaticTag) ?? false };
}
