import type { ModuleId } from '#core/rules/modules.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { awaited } from './awaited.ts';

/**
 * An optional module in the browser: the default export of its `screens/module.ts`. Each screen that shows a part of
 * it adds that part here. They should be `onDemand`, since a sheet needs none of them.
 */
export interface LoadedModule {
  pack: Pack;
}

let fetchModule: (id: ModuleId) => Promise<LoadedModule>;
const loads = new Map<ModuleId, Promise<void>>();
const loaded = new Map<ModuleId, LoadedModule>();

/** Only the entry point knows where the modules are. */
export function fetchModulesWith(fetch: typeof fetchModule): void {
  fetchModule = fetch;
}

/** Always the same promise, as React's `use` needs. */
export function loadModule(id: ModuleId): Promise<void> {
  async function load(): Promise<void> {
    loaded.set(id, await fetchModule(id));
  }
  if (!loads.has(id)) loads.set(id, awaited(load()));
  return loads.get(id)!;
}

export function loadedModule(id: ModuleId): LoadedModule | undefined {
  return loaded.get(id);
}
