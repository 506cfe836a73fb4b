import type { ModuleId } from '#core/rules/modules.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { shelf } from '#documents/shelf.ts';
import { modulesFor } from '#systems/registry.ts';
import { builtFrom, type Maker } from './build.ts';
import { type Body, type Encounter, fileOf } from './encounter.ts';
import type { Built } from './participant.ts';

const BROWSER: Maker = {
  rulesFor: ({ campaign, homebrew }, modules) => rulesWith(campaign, homebrew, modules),
  sheetOf,
};

/** The optional modules that must be loaded before these are built. */
export function modulesAmong(fighters: Body[]): ModuleId[] {
  return fighters.map(fileOf).flatMap((file) => (file ? modulesFor(file) : []));
}

/** Each fighter's rules and sheet in this browser, by id. */
export function buildsOf({ fighters, campaign }: Pick<Encounter, 'fighters' | 'campaign'>): Map<string, Built> {
  const own = shelf().campaigns.find(({ id }) => id === campaign);
  const desk = own && rulesWith(own);
  return new Map(fighters.map((entry) => [entry.id, builtFrom(entry, fighters, BROWSER, desk)]));
}
