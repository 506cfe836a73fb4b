import { use, useCallback } from 'react';
import { type Recipe, writing } from '#core/advice/edit.ts';
import type { Options, Path } from '#core/character/schema.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { type Quote, quoteOf } from '#systems/machines/quotes.ts';
import { ViewedMachineContext } from './viewed-machine.ts';

/** For changes to the open machine. Each call builds it anew. */
export function useQuote(): (recipe: Recipe) => Quote {
  const [rules, character, sheet] = [useRules(), useCharacter(), useSheet()];
  const machine = use(ViewedMachineContext)!;
  return useCallback((recipe) => quoteOf(rules, character, sheet, machine, recipe), [rules, character, sheet, machine]);
}

/** The `lockOf` for the options of the pick at `path`. */
export function useOptionLock(path: Path): (options: Options) => string | undefined {
  const quote = useQuote();
  return (options) => quote(writing('', [...path, 'options'], options).recipe).locks[0]?.message;
}
