import type { ModuleId } from '#core/rules/modules.ts';
import { readModulePack } from './read-packs.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { loadEngine } from './engines.ts';

/** The book with these modules' packs after it. Their engines are loaded. */
export async function withModules(book: Pack[], ids: readonly ModuleId[]): Promise<Pack[]> {
  const packs = ids.map(async (id) => readModulePack(book, id, (await loadEngine(id)).data));
  return [...book, ...(await Promise.all(packs))];
}
