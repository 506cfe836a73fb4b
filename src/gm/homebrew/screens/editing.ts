import { createContext, use } from 'react';
import { type EntryFault, valueAt, type FieldPath } from '#core/rules/homebrew-shape.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Draft } from '#gm/homebrew/draft.ts';

/** What every control of an entry's form works on. */
export interface Editing {
  rules: Rules;
  packId: string;
  draft: Draft;
  /** Those to show: of the fields that were touched, or of all once saving has been tried. */
  faults: EntryFault[];
  write: (way: FieldPath, value: unknown) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  return use(EditingContext)!;
}

export function isUnder(way: FieldPath, outer: FieldPath): boolean {
  return outer.every((step, index) => way[index] === step);
}

interface Part<T> {
  value: T | undefined;
  set: (value: unknown) => void;
  error: string | undefined;
}

/** One part of the draft. `label` starts its error. */
export function usePart<T>(way: FieldPath, label = 'This'): Part<T> {
  const { draft, faults, write } = useEditing();
  const fault = faults.find((one) => isUnder(one.way, way));
  return {
    value: (valueAt(draft, way) ?? undefined) as T | undefined,
    set: (value) => write(way, value),
    error: fault && `${label} ${fault.says}.`,
  };
}
