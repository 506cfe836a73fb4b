import type { Rules } from './rules.ts';
import type { Manifest } from './schema/pack.ts';

/** Each is a folder of `rules-data` and of `src/modules`, a step of the wizard, and a key of the file's `modules`. */
export const MODULE_IDS = ['technomancy', 'sci-fi-additions'] as const;
export type ModuleId = (typeof MODULE_IDS)[number];

export type ModuleManifest = Manifest & { id: ModuleId } & Required<Pick<Manifest, 'optional'>>;

/** Every optional module, on or off. */
export function optionalModules({ packs }: Rules): ModuleManifest[] {
  return packs.filter((pack): pack is ModuleManifest => !!pack.optional);
}

export function modulesOn(rules: Rules): ModuleManifest[] {
  return optionalModules(rules).filter(({ id }) => rules.modules.has(id));
}

/** A module's entries have its id before a full stop. */
export function moduleOf(rules: Rules, entryId: string): ModuleManifest | undefined {
  return optionalModules(rules).find(({ id }) => entryId.startsWith(`${id}.`));
}
