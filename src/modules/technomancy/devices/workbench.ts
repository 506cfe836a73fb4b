import type { Character } from '../../../character/schema.ts';
import type { Tally } from '../../../engine/tally.ts';
import { walk } from '../../../engine/walk.ts';
import type { Rules } from '../../../rules/rules.ts';
import { choicesOf } from '../stored.ts';

/** The character with no item upgraded, which is what gains are worked out from. */
export function workbenchOf(rules: Rules, character: Character): Tally {
  const technomancy = { ...choicesOf(character), workshop: undefined };
  return walk(rules, { ...character, modules: { ...character.modules, technomancy } });
}
