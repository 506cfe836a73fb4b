import type { z } from 'zod';
import type { Character, Path } from '#core/character/schema.ts';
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

/** Every card on a screen asks, so a part that can no longer change is checked once. */
function readerOf<Shape>(schema: z.ZodType<Shape>): (part: unknown) => Shape {
  const sound = new WeakSet<object>();
  return (part) => {
    if (sound.has(part as object)) return part as Shape;
    if (!schema.safeParse(part).success) return {} as Shape;
    if (Object.isFrozen(part)) sound.add(part as object);
    return part as Shape;
  };
}

/** Both schemas must take `{}`. */
export function storedBy<Choices, State>(
  id: ModuleId,
  choices: z.ZodType<Choices>,
  state: z.ZodType<State>,
): Stored<Choices, State> {
  const [readChoices, readState] = [readerOf(choices), readerOf(state)];
  return {
    pathTo: (...keys) => ['modules', id, ...keys],
    choicesOf: ({ modules }) => readChoices(modules?.[id]),
    stateOf: ({ modules }) => readState(modules?.[id]),
    stateIn(draft) {
      draft.modules ??= {};
      const found = draft.modules[id];
      if (!state.safeParse(found).success) draft.modules[id] = found === undefined ? {} : { unreadable: found };
      return draft.modules[id] as State;
    },
  };
}
