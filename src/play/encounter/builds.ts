import type { ModuleId } from '#core/rules/modules.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { modulesFor } from '#systems/registry.ts';
import { builtFrom, type Maker } from './build.ts';
import type { Body, Combatant } from './encounter.ts';
import type { Built } from './participant.ts';

const BROWSER: Maker = {
  rulesFor: ({ campaign, homebrew }, modules) => rulesWith(campaign, homebrew, modules),
  sheetOf,
};

/** The optional modules that must be loaded before these are built. */
export function modulesAmong(fighters: Body[]): ModuleId[] {
  return fighters.flatMap(({ character }) => (character ? modulesFor(character) : []));
}

/** Each fighter's rules and sheet in this browser, by id. */
export function buildsOf(fighters: Combatant[]): Map<string, Built> {
  return new Map(fighters.map((entry) => [entry.id, builtFrom(entry, fighters, BROWSER)]));
}
