import type { Rules } from '#core/rules/rules.ts';
import { SYSTEMS } from './registry.ts';

// Code cannot be posted to a worker, so the rules go without their systems, and the worker puts in its own.

export function withoutCode(rules: Rules): Rules {
  return { ...rules, systems: [] };
}

export async function withCode(rules: Rules): Promise<Rules> {
  const systems = SYSTEMS.map(async (system) =>
    rules.modules.has(system.id) ? { ...system, ...(await system.fetch!()) } : system,
  );
  return { ...rules, systems: await Promise.all(systems) };
}
