import { useMemo, useRef, useState } from 'react';
import book from 'virtual:packs';
import type { FieldPath } from '#core/rules/homebrew-shape.ts';
import { type Trial, tryEntry } from '#core/rules/homebrew.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { toast } from '#ui/toast.tsx';
import { type Draft, finished, written } from '#gm/homebrew/draft.ts';
import { type Editing, isUnder } from './editing.ts';
import { keepDraft, keptDraft } from '#gm/homebrew/kept-drafts.ts';

export interface EntryFormOptions {
  rules: Rules;
  pack: HomebrewPack;
  /** What is stored, or a blank. */
  start: Draft;
  /** Where unsaved changes are kept, and found again. */
  place: string;
  /** Returns whether it was taken. */
  onSave: (entry: UncheckedEntry) => boolean;
  /** After saving or cancelling. */
  onDone: () => void;
  /** Shows the form again, when cancelling is undone. */
  onReopen: () => void;
}

interface EntryFormState {
  editing: Editing;
  trial: Trial;
  /** Whether it opened on changes that were left unsaved. */
  isResumed: boolean;
  isRefused: boolean;
  submit: () => void;
  cancel: () => void;
}

/** The whole entry is the form's one value, so that what has no control passes through untouched. */
export function useEntryForm(options: EntryFormOptions): EntryFormState {
  const { rules, pack, start, place, onSave, onDone, onReopen } = options;
  const [resumed] = useState(() => keptDraft(place));
  const [touched, setTouched] = useState<FieldPath[]>([]);
  const [draft, setDraft] = useState(resumed ?? start);
  // One change may write twice.
  const latest = useRef(draft);
  const [isTried, setTried] = useState(false);
  const trial = useMemo(() => tryEntry(book, rules, pack.id, finished(pack, draft)), [rules, pack, draft]);

  function write(way: FieldPath, value: unknown): void {
    const next = (latest.current = written(latest.current, way, value) as Draft);
    setDraft(next);
    // A new row is not yet wrong for being empty.
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      setTouched((ways) => [...ways.slice(-99), way]);
    if (!keepDraft(place, JSON.stringify(next) === JSON.stringify(start) ? undefined : next)) {
      toast('Storage is full or blocked, so this form will be lost if you leave it.', { topic: place });
    }
  }

  function submit(): void {
    setTried(true);
    if (!trial.joined || !onSave(finished(pack, draft))) return;
    keepDraft(place, undefined);
    onDone();
  }

  function cancel(): void {
    const discarded = keptDraft(place);
    keepDraft(place, undefined);
    function undo(): void {
      keepDraft(place, discarded);
      onReopen();
    }
    if (discarded) toast('Your changes were discarded.', { undo });
    onDone();
  }

  const faults = trial.faults.filter(
    ({ way }) => isTried || touched.some((one) => isUnder(way, one) && way.length === one.length),
  );
  return {
    editing: { rules, packId: pack.id, draft, faults, write },
    trial,
    isResumed: resumed !== undefined,
    isRefused: isTried && !trial.joined,
    submit,
    cancel,
  };
}
