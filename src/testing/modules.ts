import { mergePacks } from '#core/rules/rules.ts';
import { withModules } from '#systems/read-packs.ts';
import { MODULE_IDS } from '#systems/registry.ts';
import { book } from './rules.ts';

export const bookWithModules = await withModules(book, MODULE_IDS);
/** With every optional module on. */
export const moduleRules = mergePacks(bookWithModules);
