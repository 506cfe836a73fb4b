import { installEngine, type ModuleEngine } from '#core/engine/optional/engine.ts';
import type { ModuleId } from '#core/rules/modules.ts';

const ENGINES: Record<ModuleId, () => Promise<{ engine: ModuleEngine }>> = {
  technomancy: () => import('./technomancy/engine.ts'),
  'sci-fi-additions': () => import('./sci-fi-additions/engine.ts'),
};

/** Lets `derive` run a module. */
export async function loadEngine(id: ModuleId): Promise<ModuleEngine> {
  const { engine } = await ENGINES[id]();
  installEngine(id, engine);
  return engine;
}
