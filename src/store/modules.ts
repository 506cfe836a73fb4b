import type { ComponentType } from 'react';
import type { ModuleId } from '../rules/modules.ts';
import type { Pack } from '../rules/schema/pack.ts';
import type { LiveFighter } from './fighter.ts';

/** An optional module in the browser. Its screens should be lazy, since a sheet needs none of them. */
export interface LoadedModule {
  pack: Pack;
  /** Its step of the wizard, under the step's heading. */
  Step: ComponentType;
  /** Its cards on the play sheet, which are the cells of a grid. */
  Play: ComponentType<{ fighter: LiveFighter }>;
  /** Its tools on the GM's desk. `address` is what follows the module's id. */
  Desk?: ComponentType<{ address: string }>;
}

let fetchModule: (id: ModuleId) => Promise<LoadedModule>;
const loads = new Map<ModuleId, Promise<LoadedModule>>();
const loaded = new Map<ModuleId, LoadedModule>();

/** Only the entry point knows where the modules are. */
export function fetchModulesWith(fetch: typeof fetchModule): void {
  fetchModule = fetch;
}

/** Always the same promise, as React's `use` needs. */
export function loadModule(id: ModuleId): Promise<LoadedModule> {
  if (!loads.has(id)) {
    const load = fetchModule(id).then((value) => {
      loaded.set(id, value);
      // With these, `use` does not suspend on a module that is here already.
      void Object.assign(load, { status: 'fulfilled', value });
      return value;
    });
    loads.set(id, load);
  }
  return loads.get(id)!;
}

export function loadedModule(id: ModuleId): LoadedModule | undefined {
  return loaded.get(id);
}
