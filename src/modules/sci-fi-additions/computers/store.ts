import { useEffect, useState } from 'react';
import { LIMITS } from '../../../character/limits.ts';
import { onDocumentsChange } from '../../../storage/changes.ts';
import { changeDocument, deleteDocument, listDocuments, restoreDocument } from '../../../storage/documents.ts';
import { newId } from '../../../storage/new-id.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { type Live, liveDocuments } from '../../../store/live-documents.ts';
import { toast } from '../../../ui/toast.tsx';
import { systemName } from './design.ts';
import { type StoredSystem, storedSystem, type System } from './schema.ts';

/** Stands in for one that is not stored, and is never edited. */
const MISSING: StoredSystem = { version: 1, name: '', level: 0 };

const { useLive, change: changeSystem } = liveDocuments('computer', storedSystem, () => MISSING, systemName);
export { changeSystem };

export function useSystem(id: string): Live<StoredSystem> | 'missing' {
  const live = useLive(id);
  return live && 'data' in live && live.data === MISSING ? 'missing' : live;
}

export type Listed = { id: string; system: StoredSystem } | { id: string; raw: unknown };

async function readAll(): Promise<Listed[]> {
  const records = await listDocuments('computer').catch(() => []);
  return records
    .toSorted((one, other) => String(one.summary?.name).localeCompare(String(other.summary?.name), 'en-GB'))
    .map(({ id, data }) =>
      storedSystem.safeParse(data).success ? { id, system: data as StoredSystem } : { id, raw: data },
    );
}

/** By name. Undefined while they load. */
export function useSystems(): Listed[] | undefined {
  const [listed, setListed] = useState<Listed[]>();
  useEffect(() => {
    const refresh = (): void => void readAll().then(setListed);
    refresh();
    return onDocumentsChange(refresh, ['computer']);
  }, []);
  return listed;
}

/** The design alone, without what belongs to its document. */
export function designOf({ version: _version, run: _run, id: _id, ...system }: StoredSystem): System {
  return system;
}

function tellRefused(): undefined {
  toast('That did not work: this browser’s storage is full or blocked.');
}

/** Returns its id, unless it could not be stored. */
export function addSystem(system: System): Promise<string | undefined> {
  const id = newId();
  askToPersist();
  const content = { data: { version: 1, ...system }, summary: { name: systemName(system) } };
  return changeDocument(['computer', id], () => content).then(() => id, tellRefused);
}

export function duplicateSystem(stored: StoredSystem): Promise<string | undefined> {
  const mark = ' (copy)';
  return addSystem({ ...designOf(stored), name: systemName(stored).slice(0, LIMITS.lineLength - mark.length) + mark });
}

export function deleteSystem(id: string, name: string): void {
  deleteDocument(['computer', id]).then((deleted) => {
    const onClick = (): void => deleted && void restoreDocument(deleted).catch(tellRefused);
    toast(`Deleted ${name}.`, { action: { label: 'Undo', onClick } });
  }, tellRefused);
}
