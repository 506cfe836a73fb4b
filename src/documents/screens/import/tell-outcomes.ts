import type { Arrival } from '#documents/exchange/backup-reader.ts';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { asOneChange } from '#documents/storage/changes.ts';
import type { Undo } from '#documents/arrivals.ts';
import { toast } from '#ui/toast.tsx';
import { nameOf } from '#documents/summary-text.ts';

export interface Outcome {
  arrival: Arrival;
  result: 'added' | 'replaced' | 'same' | 'skipped' | 'unsaved' | 'failed';
  id?: string;
  undo?: Undo;
  addCopy?: () => Promise<unknown>;
}

const PROGRESS_EVERY = 50;
/** An import's last word takes the place of its progress, but never of an earlier import's Undo. */
let imports = 0;

export function tellProgress(done: number, total: number): void {
  if (total <= PROGRESS_EVERY || done % PROGRESS_EVERY > 0) return;
  toast(`Importing: ${formatNumber(done)} of ${formatNumber(total)}…`, { topic: `import ${imports}` });
}

/** "Mara Voss", or "3 characters and 1 other item". */
function subjectOf(outcomes: Outcome[]): string {
  const first = outcomes[0]!.arrival;
  if (outcomes.length === 1 && 'character' in first) return nameOf(first.character);
  // Play state has no name of its own.
  if (outcomes.length === 1 && 'document' in first && first.document.kind !== 'play' && first.document.summary.name) {
    return nameOf(first.document.summary);
  }
  const others = outcomes.filter(
    ({ arrival }) => 'document' in arrival && arrival.document.kind !== 'character',
  ).length;
  const characters = outcomes.length - others;
  return allOf([
    ...(characters > 0 ? [counted(characters, 'character')] : []),
    ...(others > 0 ? [counted(others, 'other item')] : []),
  ]);
}

const SENTENCES: Record<Outcome['result'], (subject: string, several: boolean) => string> = {
  added: (subject) => `Imported ${subject}.`,
  replaced: (subject) => `Replaced ${subject}.`,
  same: (subject, several) => `${subject} ${several ? 'are' : 'is'} already here, unchanged.`,
  skipped: (subject) => `Skipped ${subject}.`,
  unsaved: (subject, several) =>
    `${subject} ${several ? 'are' : 'is'} not saved: this browser’s storage is full or blocked. Keep the file.`,
  failed: (subject) => `${subject} could not be stored: this browser’s storage may be full or blocked.`,
};

function undoAll(undos: Undo[]): void {
  const results = new Set<string>();
  asOneChange(async () => {
    for (; undos.length > 0; undos.pop()) results.add(await undos.at(-1)!());
  }).then(
    () => toast(`What was replaced is back${results.has('beside') ? ', as a copy beside your later changes' : ''}.`),
    // The only copies are in `undos`, so a failure must offer them again.
    () => toast('That could not be undone: storage is blocked.', { undo: () => undoAll(undos) }),
  );
}

function offerFor(outcomes: Outcome[]): Parameters<typeof toast>[1] {
  const undos = outcomes.flatMap(({ undo }) => undo ?? []);
  if (undos.length > 0) return { undo: () => undoAll(undos) };
  const addCopy = outcomes.length === 1 ? outcomes[0]!.addCopy : undefined;
  return addCopy && { action: { label: 'Add a copy', onClick: () => void addCopy() } };
}

export function tellOutcomes(outcomes: Outcome[]): void {
  const sentences = Object.entries(SENTENCES).flatMap(([result, sentence]) => {
    const these = outcomes.filter((outcome) => outcome.result === result);
    return these.length > 0 ? sentence(subjectOf(these), these.length > 1) : [];
  });
  if (sentences.length > 0) toast(sentences.join(' '), { ...offerFor(outcomes), topic: `import ${imports++}` });
}
