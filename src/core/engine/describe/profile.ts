import { atGrade, listOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry, EntryOf } from '#core/rules/schema/entries.ts';
import { pickName } from './options.ts';

/** A race, a class or the like at a glance, for cards and comparison tables. */
export interface Profile {
  /** What it adds once, and what it adds every level, by value. */
  once: Map<string, number>;
  perLevel: Map<string, number>;
  /** The names of what it grants. */
  grants: string[];
}

export function profileOf(rules: Rules, entry: Entry): Profile {
  const profile: Profile = { once: new Map(), perLevel: new Map(), grants: [] };
  for (const effect of entry.effects ?? []) {
    if (effect.kind === 'grant')
      profile.grants.push(pickName(rules, rules.entries.get(effect.grant)!, 1, effect.options ?? {}));
    if (effect.kind !== 'add' || effect.on || (effect.per && effect.per !== 'level')) continue;
    const sums = effect.per ? profile.perLevel : profile.once;
    for (const id of listOf(effect.to).flatMap((name) => rules.groups.get(name)?.members ?? name)) {
      if (rules.values.has(id)) sums.set(id, (sums.get(id) ?? 0) + atGrade(effect.add, 1));
    }
  }
  return profile;
}

export function creationPointsOf(rules: Rules, race: EntryOf<'race'>): number {
  return rules.settings.creationPoints + (profileOf(rules, race).once.get('creation-points') ?? 0);
}
