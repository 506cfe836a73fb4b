import { newsBetween } from '#core/advice/news.ts';
import type { Character } from '#core/character/schema.ts';
import { loadModulesOf, rulesOf } from '#documents/rules.ts';
import { planOf } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { workingCopyStore, workingCopy } from '#documents/working-copy.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { announce } from '#ui/announcer.tsx';
import { withUids } from '#core/character/uids.ts';
import { isSame } from '#core/character/same.ts';
import type { Sheet } from '#core/engine/sheet.ts';

/** A run of presses, or the digits of a number, is one piece of news. */
const PAUSE_MS = 400;
const TYPING_PAUSE_MS = 1000;

async function tell(before: Character, after: Character): Promise<void> {
  // The edit may have switched on a module. If that cannot be fetched, the screen says so.
  const isReady = await loadModulesOf(after).then(
    () => true,
    () => false,
  );
  // What is bought for a planned level shows only on the sheet with the plan taken.
  const isToPlan =
    !!after.plannedLevels?.length &&
    before.levels?.length === after.levels?.length &&
    !isSame(before.plannedLevels, after.plannedLevels);
  const sheetFor = (file: Character): Sheet =>
    sheetOf(isToPlan ? planOf(withUids(SYSTEMS, file)) : withUids(SYSTEMS, file));
  const news = isReady ? newsBetween(rulesOf(after), sheetFor(before), sheetFor(after)) : [];
  if (news.length > 0) announce(news.join(' '));
}

/** Reads out what each change to the open character does, undo and redo too, until the result is called. */
export function announceEdits(): () => void {
  let told = workingCopy()?.character;
  let latest = told;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = workingCopyStore.subscribe(() => {
    const file = workingCopy()?.character;
    if (!file || file === latest) return;
    latest = file;
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        if (told) void tell(told, file);
        told = file;
      },
      document.activeElement?.matches('input[type=text]') ? TYPING_PAUSE_MS : PAUSE_MS,
    );
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
