import { withModules } from '#systems/in-node.ts';
import { MODULE_IDS } from '#core/rules/modules.ts';
import { mergePacks } from '#core/rules/rules.ts';
import { book } from './rules.ts';

export const bookWithModules = await withModules(book, MODULE_IDS);
/** With every optional module on. */
export const moduleRules = mergePacks(bookWithModules);
