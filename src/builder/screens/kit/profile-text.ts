import { profileOf } from '#core/engine/describe/profile.ts';
import { signed } from '#core/rules/format.ts';
import { shortName, valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';

/** "+1 WP". */
export function modifiersText(rules: Rules, entry: Entry): string {
  const { once } = profileOf(rules, entry);
  return rules.characteristics
    .flatMap(({ id }) => (once.has(id) ? `${signed(once.get(id)!)} ${shortName(rules, id)}` : []))
    .join(', ');
}

/** The skills that it raises every level. */
export function skillsText(rules: Rules, entry: Entry): string {
  const ids = [...profileOf(rules, entry).perLevel.keys()].filter((id) => rules.values.get(id)?.kind === 'skill');
  return ids.map((id) => valueName(rules, id)).join(', ');
}
