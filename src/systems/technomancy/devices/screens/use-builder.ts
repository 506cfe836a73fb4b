import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { systemOf } from '#systems/technomancy/bridge.ts';
import { choicesOf } from '#systems/technomancy/stored.ts';
import { type Builder, builderOf } from '#systems/technomancy/devices/costs.ts';

/** The open character as a maker of things, and the name of the module's own game. */
export function useBuilder(): Builder & { system: string } {
  const { characteristics, level } = useSheet();
  const modifier = characteristics.find(({ id }) => id === 'intelligence')?.modifier ?? 0;
  const rules = useRules();
  return { ...builderOf(rules, choicesOf(useCharacter()), level, modifier), system: systemOf(rules) };
}
