import { create } from 'zustand';
import { type Combatant, type Encounter, encounterSchema } from '../../character/encounter.ts';
import { LIMITS } from '../../character/limits.ts';
import { modulesFor } from '../../character/own-rules.ts';
import { MOST_LOGGED } from '../../character/play-record.ts';
import type { Vitals } from '../../character/vitals.ts';
import { removeDocuments } from '../../components/remove-documents.ts';
import type { Contender } from '../../engine/play/initiative.ts';
import { readWith } from '../../exchange/read-with.ts';
import { oneLine } from '../../rules/format.ts';
import { collection, type Unreadable } from '../../store/collection.ts';
import { type LiveFighter, liveFighter } from '../../store/fighter.ts';
import { rulesWith } from '../../store/rules.ts';
import { sheetOf } from '../../store/sheet-of.ts';

/** There is one encounter at a time. */
const ID = 'current';

export const freshEncounter = (): Encounter => ({ version: 1, round: 1, fighters: [] });

const encounters = collection({ kind: 'encounter', read: readWith(encounterSchema), nameOf: () => 'Encounter' });
const FRESH = { data: freshEncounter() };

export function useEncounter(): { data: Encounter } | Unreadable {
  return encounters.useOne(ID) ?? FRESH;
}

/** Makes way for a new encounter when the stored one cannot be read. */
export function discardEncounter(): void {
  void removeDocuments([['encounter', ID]], 'Removed the encounter.');
}

export function log(draft: Encounter, text: string): void {
  draft.log = [{ at: Date.now(), text: text.slice(0, LIMITS.textLength) }, ...(draft.log ?? [])].slice(0, MOST_LOGGED);
}

/** The vitals that the last change replaced, by fighter, for as long as nothing else has happened since. */
export const useLastChange = create<{ before?: Record<string, Vitals>; isOpen?: boolean }>(() => ({}));

export function takeBack(): void {
  const { before = {} } = useLastChange.getState();
  changeEncounter((draft) => {
    for (const entry of draft.fighters) entry.vitals = before[entry.id] ?? entry.vitals;
  }, 'The last change was taken back');
}

/** An attack changes both sides in one go, and is taken back as one. */
function changeVitals({ id, vitals }: Combatant, recipe: (draft: Vitals) => void, note?: string): void {
  const { before, isOpen } = useLastChange.getState();
  changeEntry(id, (draft) => recipe(draft.vitals), note);
  useLastChange.setState({ before: { [id]: vitals, ...(isOpen && before) }, isOpen: true });
  queueMicrotask(() => useLastChange.setState({ isOpen: false }));
}

export function changeEncounter(recipe: (draft: Encounter) => void, note?: string): void {
  useLastChange.setState({ before: undefined });
  function change(draft: Encounter): void {
    recipe(draft);
    if (note) log(draft, note);
  }
  encounters.change(ID, change, FRESH.data);
}

export function changeEntry(id: string, recipe: (draft: Combatant) => void, note?: string): void {
  changeEncounter((draft) => {
    for (const entry of draft.fighters) if (entry.id === id) recipe(entry);
  }, note);
}

export interface Participant extends LiveFighter, Contender {
  entry: Combatant;
}

export function participant(entry: Combatant): Participant {
  const { character, vitals } = entry;
  const name = oneLine(entry.name);
  const rules = rulesWith(character.campaign, character.homebrew, modulesFor(character));
  return liveFighter({
    entry,
    name,
    rules,
    vitals,
    sheet: sheetOf(character, rules),
    change: (recipe, note) => changeVitals(entry, recipe, note && (note.includes(name) ? note : `${name} · ${note}`)),
  });
}
