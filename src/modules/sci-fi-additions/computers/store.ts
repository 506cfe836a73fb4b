import { LIMITS } from '../../../character/limits.ts';
import { removeDocuments } from '../../../components/remove-documents.ts';
import { readWith } from '../../../exchange/read-with.ts';
import { collection } from '../../../store/collection.ts';
import { systemName } from './design.ts';
import { type StoredSystem, storedSystem, type System } from './schema.ts';

const systems = collection({ kind: 'computer', read: readWith(storedSystem), nameOf: systemName });

export const { useOne: useSystem, useAll: useSystems } = systems;

export function changeSystem(id: string, recipe: (draft: StoredSystem) => unknown): void {
  systems.change(id, recipe);
}

/** The design alone, without what belongs to its document. */
export function designOf({ version: _version, run: _run, id: _id, ...system }: StoredSystem): System {
  return system;
}

export function addSystem(system: System): string | undefined {
  return systems.add({ version: 1, ...system });
}

export function duplicateSystem(stored: StoredSystem): string | undefined {
  const mark = ' (copy)';
  return addSystem({ ...designOf(stored), name: systemName(stored).slice(0, LIMITS.lineLength - mark.length) + mark });
}

export function deleteSystem(id: string, name: string): void {
  void removeDocuments([['computer', id]], `Deleted ${name}.`);
}
