import { create } from 'zustand';
import { type Combatant, type Encounter, encounterSchema } from '../../character/encounter.ts';
import { LIMITS } from '../../character/limits.ts';
import { modulesFor } from '../../character/own-rules.ts';
import { MOST_LOGGED } from '../../character/play-record.ts';
import type { Vitals } from '../../character/vitals.ts';
import type { Contender } from '../../engine/play/initiative.ts';
import { oneLine } from '../../rules/format.ts';
import { deleteDocument, restoreDocument } from '../../storage/documents.ts';
import type { LiveFighter } from '../../store/fighter.ts';
import { type Live, liveDocuments } from '../../store/live-documents.ts';
import { rulesWith } from '../../store/rules.ts';
import { sheetOf } from '../../store/sheet-of.ts';

/** There is one encounter at a time. */
const ID = 'current';

export const freshEncounter = (): Encounter => ({ version: 1, round: 1, fighters: [] });

const { useLive, change } = liveDocuments('encounter', encounterSchema, freshEncounter, () => 'Encounter');

export function useEncounter(): Live<Encounter> {
  return useLive(ID);
}

/** Makes way for a new encounter when the stored one cannot be read. Returns the way to undo it. */
export async function discardEncounter(): Promise<() => Promise<unknown>> {
  const removed = await deleteDocument(['encounter', ID]);
  return async () => removed && restoreDocument(removed);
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
  change(ID, (draft) => {
    recipe(draft);
    if (note) log(draft, note);
  });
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
  return {
    entry,
    name,
    rules,
    vitals,
    sheet: sheetOf(character, rules),
    change: (recipe, note) => changeVitals(entry, recipe, note && (note.includes(name) ? note : `${name} · ${note}`)),
  };
}
