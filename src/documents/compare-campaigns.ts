import { isSame } from '#core/character/same.ts';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { allOf, oneLine } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { nameOfEntry } from '#core/rules/homebrew.ts';
import { entriesIn } from './campaign-past.ts';

/** The bans are one sentence, so those that both have are left out of it. */
function rulesApart(rules: Rules, one: Campaign, other: Campaign): string[] {
  const banned = one.rules.banned?.filter((id) => !other.rules.banned?.includes(id));
  const theirs = houseRulesOf(rules, other);
  return houseRulesOf(rules, { ...one, rules: { ...one.rules, banned } }).filter((rule) => !theirs.includes(rule));
}

function named(label: string, entries: UncheckedEntry[]): string[] {
  return entries.length > 0 ? [`${label}: ${allOf(entries.map(nameOfEntry))}.`] : [];
}

export function compareEntries(before: UncheckedEntry[], after: UncheckedEntry[]): string[] {
  const [had, has] = [new Map(before.map((one) => [one.id, one])), new Map(after.map((one) => [one.id, one]))];
  const added = [...has.values()].filter(({ id }) => !had.has(id));
  const changed = [...has.values()].filter((entry) => had.has(entry.id) && !isSame(entry, had.get(entry.id)));
  const removed = [...had.values()].filter(({ id }) => !has.has(id));
  return [
    ...named('New homebrew', added),
    ...named('Changed homebrew', changed),
    ...named('Homebrew taken out', removed),
  ];
}

/** Each difference, as a sentence. `rules` only supplies names. */
export function compareCampaigns(rules: Rules, before: Campaign, after: Campaign): string[] {
  return [
    ...(before.name === after.name ? [] : [`It was called ${oneLine(before.name)}.`]),
    ...((before.about ?? '') === (after.about ?? '') ? [] : ['The note to players has changed.']),
    ...rulesApart(rules, after, before).map((rule) => `Now: ${rule}`),
    ...rulesApart(rules, before, after).map((rule) => `Before: ${rule}`),
    ...compareEntries(entriesIn(before), entriesIn(after)),
  ];
}
