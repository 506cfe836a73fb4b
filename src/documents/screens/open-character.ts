import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { edited, type Recipe } from '#core/advice/edit.ts';
import { withoutPlan, withPlan } from '#core/character/plan.ts';
import type { Character, Path } from '#core/character/schema.ts';
import { pathOf, withNewUids, withUids } from '#core/character/uids.ts';
import { countParted } from '#systems/gear/cells.ts';
import { keepAttempts } from '#core/engine/generation-edits.ts';
import { spoiltBy } from '#core/engine/optional/apply.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { checkCharacter } from '#documents/exchange/check-character.ts';
import { putWorkingCopy } from '#documents/characters.ts';
import { afterEdit, type History, travel } from '#documents/history.ts';
import { tellPlayer } from '#documents/messages.ts';
import { bookRules, portable, rulesOf } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { withPresentCrew } from '#systems/machines/known-crew.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { useRules } from './use-rules.ts';
import { workingCopy, type WorkingCopy, workingCopyStore } from '#documents/working-copy.ts';

// Everything here is for screens inside the gate that calls `openCharacter`.

function openCopy(): WorkingCopy {
  const copy = workingCopy();
  if (!copy) throw new Error('No character is open.');
  return copy;
}

const plans = new WeakMap<Character, Character>();

export function planOf(character: Character): Character {
  if (!character.plannedLevels?.length) return character;
  if (!plans.has(character)) plans.set(character, withPlan(character));
  return plans.get(character)!;
}

/** Whether this part of the screen shows the character with its planned levels taken. */
export const PlanShownContext = createContext(false);

/** The file as it is saved, with its crew's present figures. For event handlers, which want the latest without subscribing. */
export function currentCharacter(): Character {
  return withPresentCrew(openCopy().character);
}

/** The version of the open character that a part of the screen shows. The gate gives the latest. */
export const FileContext = createContext<Character | undefined>(undefined);

/** The file as it is saved, even while its plan is shown. */
export function useFile(): Character {
  return use(FileContext)!;
}

/** False where a card is shown for a copy, as in an encounter. Nothing there may edit, or ask for the character. */
export function useHasFile(): boolean {
  return use(FileContext) !== undefined;
}

export function useCharacter(): Character {
  const file = withUids(SYSTEMS, useFile());
  return use(PlanShownContext) ? planOf(file) : file;
}

export function useSheet(): Sheet {
  return sheetOf(useCharacter(), useRules());
}

export function useHistory(): History {
  return useStore(workingCopyStore, () => openCopy().history);
}

/** The file dates the player's own edits. */
function commit(character: Character, history: History): void {
  void putWorkingCopy({ ...character, editedAt: Date.now() }, history);
}

interface EditOptions {
  /** Edits in a row with the same key, such as the letters of one word, are undone as one. */
  merge?: string;
  /** The recipe gets the character with its planned levels taken. */
  isPlanTaken?: boolean;
}

/** The only way to change the open character. `label` says what the player did. A recipe that changes nothing saves nothing. */
export function edit(label: string, recipe: Recipe, { merge, isPlanTaken }: EditOptions = {}): void {
  const copy = workingCopy();
  // A field may lose focus just after its character has closed.
  if (!copy) return;
  const file = withUids(SYSTEMS, copy.character);
  const shown = isPlanTaken ? planOf(file) : file;
  const changed = edited(shown, recipe);
  if (changed === shown) return;

  const result = shown === file ? changed : withoutPlan(changed, file.levels?.length || 1);
  const stamped = edited(portable(withNewUids(SYSTEMS, result)), (draft) => {
    draft.rulesVersion = bookRules.version;
    countParted(rulesOf(file), file, draft);
  });
  const checked = checkCharacter(stamped);
  const refusal = 'unreadable' in checked ? checked.unreadable : spoiltBy(rulesOf(file), file, stamped);
  if (refusal) tellPlayer(`That change was not made. ${refusal}`);
  else commit(stamped, afterEdit(copy.history, { label, character: copy.character }, merge));
}

/** `edit` for the character that `useCharacter` gives. Whatever can be shown for a planned level needs this one. */
export function useEdit(): typeof edit {
  const isPlanTaken = use(PlanShownContext);
  return (label, recipe, options) => edit(label, recipe, { ...options, isPlanTaken });
}

/** Whether the open character has lost the thing with this uid. */
export function isGone(uid: string): boolean {
  const file = workingCopy()?.character;
  return file !== undefined && !pathOf(SYSTEMS, withUids(SYSTEMS, file), uid);
}

/** Edits one thing of the file, wherever it now is. If it is gone, the player is told so, and the answer is false. */
export function editThing(
  uid: string | undefined,
  label: string,
  recipe: (draft: Character, path: Path) => void,
): boolean {
  const file = workingCopy()?.character;
  const path = file && pathOf(SYSTEMS, withUids(SYSTEMS, file), uid);
  if (path) edit(label, (draft) => recipe(draft, path));
  else if (file) tellPlayer('That change was not made: what you were changing has been removed in the meantime.');
  return path !== undefined;
}

/** The next edit stands alone, whatever its `merge` key. */
export function endMerge(): void {
  const copy = workingCopy();
  if (copy?.history.merge) workingCopyStore.setState({ history: { ...copy.history, merge: undefined } });
}

/** Undoes or redoes an edit, and returns its label. */
export function undoOrRedo(way: 'undo' | 'redo'): string | undefined {
  const copy = openCopy();
  const step = travel(copy.history, way, copy.character);
  if (!step) return undefined;
  const character = edited(step.character, (draft) => keepAttempts(draft, copy.character));
  commit(character, step.history);
  return step.label;
}
