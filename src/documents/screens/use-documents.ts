import { use, useSyncExternalStore } from 'react';
import type { Collection, Entry } from '#documents/collection.ts';

export function useDocuments<Data>({ ready, subscribe, all }: Collection<Data>): Entry<Data>[] {
  use(ready());
  return useSyncExternalStore(subscribe, all);
}

export function useDocument<Data>({ ready, subscribe, all }: Collection<Data>, id: string): Entry<Data> | undefined {
  use(ready());
  return useSyncExternalStore(subscribe, () => all().find((entry) => entry.id === id));
}
