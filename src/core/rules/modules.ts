import type { Path } from '#core/character/schema.ts';
import type { Rules } from './rules.ts';
import type { Manifest } from './schema/pack.ts';

/** A folder of `rules-data` and of `src/systems`, a step of the wizard, and a key of the file's `modules`. */
export type ModuleId = string;

export type ModuleManifest = Manifest & Required<Pick<Manifest, 'optional'>>;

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

/** The id of the module that a path leads into. */
export function moduleAt([top, id]: Path): ModuleId | undefined {
  return top === 'modules' && id !== undefined ? String(id) : undefined;
}
