import type { ModuleId } from '#core/rules/modules.ts';
import type { LoadedModule } from '#documents/modules.ts';
import { loadEngine } from './engines.ts';

const MODULES: Record<ModuleId, () => Promise<{ default: LoadedModule }>> = {
  technomancy: () => import('./technomancy/in-browser.ts'),
  'sci-fi-additions': () => import('./sci-fi-additions/in-browser.ts'),
};

export async function fetchModule(id: ModuleId): Promise<LoadedModule> {
  const [{ default: module }] = await Promise.all([MODULES[id](), loadEngine(id)]);
  return module;
}
