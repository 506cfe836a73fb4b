import type { z } from 'zod';
import type { Character, Path } from '../../character/schema.ts';
import type { Vitals } from '../../character/vitals.ts';
import type { ModuleId } from '../../rules/modules.ts';

/** The ways into a module's part of a character and of its vitals. */
export interface Stored<Choices, State> {
  pathTo: (...keys: Path) => Path;
  /** Nothing, if they cannot be read. The engine reports that. */
  choicesOf: (character: Character) => Choices;
  stateOf: (vitals: Vitals) => State;
  /** The same, to be changed. State that cannot be read is set aside under another key, not lost. */
  stateIn: (draft: Vitals) => State;
}

/** Both schemas must take `{}`. */
export function storedBy<Choices, State>(
  id: ModuleId,
  choices: z.ZodType<Choices>,
  state: z.ZodType<State>,
): Stored<Choices, State> {
  const read = <Shape>(schema: z.ZodType<Shape>, part: unknown): Shape =>
    (schema.safeParse(part).success ? part : {}) as Shape;
  return {
    pathTo: (...keys) => ['modules', id, ...keys],
    choicesOf: ({ modules }) => read(choices, modules?.[id]),
    stateOf: ({ modules }) => read(state, modules?.[id]),
    stateIn(draft) {
      draft.modules ??= {};
      const found = draft.modules[id];
      if (!state.safeParse(found).success) draft.modules[id] = found === undefined ? {} : { unreadable: found };
      return draft.modules[id] as State;
    },
  };
}
