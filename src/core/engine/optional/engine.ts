import type { z } from 'zod';
import type { ModuleId } from '#core/rules/modules.ts';
import type { PlayHooks } from '#play/hooks.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { ModuleParts } from './sheet.ts';

/** The arithmetic of an optional module. */
export interface ModuleEngine<Choices = unknown> extends PlayHooks {
  /** Of its files in `rules-data` that no other pack has. */
  data: z.ZodType;
  /** Of its part of a character file. It must take `{}`, and only check: what it returns is not used. */
  choices: z.ZodType<Choices>;
  /**
   * Runs after gear and technology: it charges budgets, adds bonuses and reports problems. It returns the way to
   * describe the result, which only a whole sheet needs.
   */
  apply(tally: Tally, choices: Choices): () => ModuleParts;
}

const engines = new Map<string, ModuleEngine>();

/** Rules are plain data, so that they can be sent to a worker. Each entry point adds the code for those that are on. */
export function installEngine(id: ModuleId, engine: ModuleEngine): void {
  engines.set(id, engine);
}

export function engineOf(id: ModuleId): ModuleEngine {
  const engine = engines.get(id);
  if (!engine) throw new Error(`The ${id} module is on, but has not been loaded.`);
  return engine;
}
