import { type Change, changesBetween } from '#core/advice/changes.ts';
import { edited } from '#core/advice/edit.ts';
import type { Character, Options, Pick } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { setWorn } from '#systems/gear/gear-edits.ts';
import { choicesFor } from '#core/engine/picks/options.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import type { HomebrewEntry } from '#core/rules/schema/homebrew.ts';

function firstChoices(rules: Rules, entry: Entry): Options {
  const options: Options = {};
  for (const [key, option] of Object.entries(entry.options ?? {})) {
    const choices = choicesFor(rules, option, options) ?? [];
    if (choices.length > 0) options[key] = option.count ? choices.slice(0, option.count).map(String) : choices[0]!;
  }
  return options;
}

/** Gives a character the entry, whatever it costs or needs. */
export function give(rules: Rules, draft: Character, entry: HomebrewEntry, grade = 1): void {
  const level = ((draft.levels ??= [])[0] ??= {});
  if (entry.kind === 'skill') {
    (level.abilities ??= {})[entry.id] = rules.settings.trainedAt;
    return;
  }
  const pick: Pick = { id: entry.id, grade, options: firstChoices(rules, entry) };
  const gear = (draft.gear ??= []);
  switch (entry.kind) {
    case 'race':
    case 'class':
      draft[entry.kind] = pick;
      return;
    case 'advantage':
    case 'disadvantage':
      (draft[`${entry.kind}s`] ??= []).push(pick);
      return;
    case 'heritage':
    case 'gene':
      (level[entry.kind === 'gene' ? 'genetics' : 'heritage'] ??= []).push(pick);
      return;
    case 'technology': {
      const kind = entry.slot === 'armour' ? 'armour' : 'weapon';
      const host = entry.slot === 'personal' ? draft : gear.find(({ id }) => findEntry(rules, id, kind));
      if (host) (host.technology ??= []).push({ ...pick, active: true });
      return;
    }
    case 'trait':
      return;
    default:
      gear.push(pick);
      if (entry.kind === 'armour') setWorn(draft, gear.length - 1, true);
  }
}

/** What an entry does to a character's numbers. `joined` is the rules with it in. */
export function tryOn(joined: Rules, sample: Character, entry: HomebrewEntry, grade: number): Change[] {
  // A trait cannot be picked, so it is tried as an advantage that costs nothing.
  const taken: HomebrewEntry = entry.kind === 'trait' ? { ...entry, kind: 'advantage' } : entry;
  const rules = taken.kind === 'skill' ? joined : { ...joined, entries: new Map(joined.entries).set(taken.id, taken) };
  const after = edited(sample, (draft) => give(rules, draft, taken, grade));
  return changesBetween(rules, derive(rules, sample), derive(rules, after));
}
