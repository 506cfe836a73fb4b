import { withModules } from '../modules/in-node.ts';
import { MODULE_IDS } from '../rules/modules.ts';
import { mergePacks } from '../rules/rules.ts';
import { book } from './rules.ts';

export const bookWithModules = await withModules(book, MODULE_IDS);
/** With every optional module on. */
export const moduleRules = mergePacks(bookWithModules);
