import type { z } from 'zod';
import type { Character, Path } from '#core/character/schema.ts';
import { firstIssue } from '#core/rules/first-issue.ts';
import type { Vitals } from './vitals.ts';
import type { ModuleId } from '#core/rules/modules.ts';

/** The ways into a module's part of a character and of its vitals. */
export interface Stored<Choices, State> {
  pathTo: (...keys: Path) => Path;
  /** Nothing, if they cannot be read. The engine reports that. */
  choicesOf: (character: Character) => Choices;
  stateOf: (vitals: Vitals) => State;
  /** The same, to be changed. State that cannot be read is set aside under another key, not lost. */
  stateIn: (draft: Vitals) => State;
}

function read<Shape>(schema: z.ZodType<Shape>, part: unknown): Shape {
  return (part === undefined || firstIssue(schema, part) ? {} : part) as Shape;
}

/** Both schemas must take `{}`. */
export function storedBy<Choices, State>(
  id: ModuleId,
  choices: z.ZodType<Choices>,
  state: z.ZodType<State>,
): Stored<Choices, State> {
  return {
    pathTo: (...keys) => ['modules', id, ...keys],
    choicesOf: ({ modules }) => read(choices, modules?.[id]),
    stateOf: ({ modules }) => read(state, modules?.[id]),
    stateIn(draft) {
      draft.modules ??= {};
      const found = draft.modules[id];
      if (firstIssue(state, found)) draft.modules[id] = found === undefined ? {} : { unreadable: found };
      return draft.modules[id] as State;
    },
  };
}
