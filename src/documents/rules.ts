import book from 'virtual:packs';
import { campaignFor, type Carried, rulesFor, type Shelf, withOwnRules } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { withPricesKept } from '#systems/gear/list-prices.ts';
import { rulesUnder } from '#core/rules/campaign.ts';
import type { ModuleId } from '#core/rules/modules.ts';
import { mergePacks, type Rules } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { withPresentCrew } from '#systems/machines/known-crew.ts';
import { modulesFor } from '#systems/registry.ts';
import { loadedModule, loadModule } from './modules.ts';
import { shelf, shelfReady } from './shelf.ts';

// Large: the first screen must reach this module only through a dynamic import.

/** As printed: no campaign and no homebrew. */
export const bookRules = mergePacks(book);

const MOST_KEPT = 40;
const made = new WeakMap<Shelf, Map<string, Rules>>();

/** Equal rules are one object, since sheets and screens are memoised on it. */
function once(key: unknown, make: () => Rules): Rules {
  const known = made.get(shelf()) ?? new Map<string, Rules>();
  made.set(shelf(), known);
  const text = JSON.stringify(key);
  if (!known.has(text) && known.size >= MOST_KEPT) known.clear();
  if (!known.has(text)) known.set(text, make());
  return known.get(text)!;
}

/** The optional modules that a character plays with in this browser. */
export function modulesOf(character: Carried): ModuleId[] {
  return modulesFor(character, campaignFor(character, shelf()));
}

/** Whatever takes a character from storage or a file awaits this, or its modules would count as off. */
export async function loadModulesOf(character: Carried): Promise<void> {
  await shelfReady;
  await Promise.all(modulesOf(character).map(loadModule));
}

function bookWith(modules: ModuleId[]): Pack[] {
  return [...book, ...modules.map((id) => loadedModule(id)!.pack)];
}

/** The rules that a character plays by in this browser. `{}` gives those for a new one. */
export function rulesOf(character: Carried): Rules {
  const { campaign, homebrew } = character;
  const modules = modulesOf(character).filter(loadedModule);
  if (!campaign && !homebrew && modules.length + shelf().packs.length === 0) return bookRules;
  return once({ campaign, homebrew, modules }, () => rulesFor(bookWith(modules), { campaign, homebrew }, shelf()));
}

/** Exactly this campaign, these packs and these modules, whatever is on the shelf or in a file. */
export function rulesWith(
  campaign: Campaign | undefined,
  homebrew: HomebrewPack[] = [],
  modules: ModuleId[] = [],
): Rules {
  if (!campaign && homebrew.length + modules.length === 0) return bookRules;
  return once([campaign, homebrew, modules], () => rulesUnder(bookWith(modules), campaign, homebrew));
}

/** The character with the latest of its campaign, homebrew and crew inside it, as it must be to leave this browser. */
export function portable(character: Character): Character {
  return withPricesKept(character, withOwnRules(rulesOf(character), withPresentCrew(character)));
}
