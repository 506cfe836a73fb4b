import type { ComponentType } from 'react';
import type { ModuleId } from '#core/rules/modules.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { awaited } from './awaited.ts';
import type { LiveFighter } from '#play/live-fighter.ts';

/** An optional module in the browser. Its screens should be `onDemand`, since a sheet needs none of them. */
export interface LoadedModule {
  pack: Pack;
  /** Its step of the wizard, under the step's heading. */
  Step: ComponentType;
  /** Its cards on the play sheet, which are the cells of a grid. */
  Play: ComponentType<{ fighter: LiveFighter }>;
  /** Those that the GM needs to run a fighter in an encounter, where no character is open. */
  InEncounter?: ComponentType<{ fighter: LiveFighter }>;
  /** Its tools on the GM's desk. `address` is what follows the module's id. */
  Desk?: ComponentType<{ address: string }>;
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
