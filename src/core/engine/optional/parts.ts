import type { ModuleParts } from './sheet.ts';

/** What one subject of a module adds. A `status` is left out where it has nothing to say. */
export type Part = Partial<ModuleParts>;

export function joinParts(parts: Part[]): ModuleParts {
  return {
    status: parts.flatMap(({ status }) => status ?? []).join(', ') || 'Optional',
    sections: parts.flatMap(({ sections = [] }) => sections),
    weapons: parts.flatMap(({ weapons = [] }) => weapons),
    gear: parts.flatMap(({ gear = [] }) => gear),
  };
}
