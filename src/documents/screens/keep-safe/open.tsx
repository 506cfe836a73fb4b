import type { ReactNode } from 'react';
import { create } from 'zustand';
import { onDemand } from '#ui/on-demand.tsx';

const KeepSafeDialog = onDemand(async () => (await import('./keep-safe-dialog.tsx')).KeepSafeDialog);
const useOpen = create(() => false);

export function openKeepSafe(): void {
  useOpen.setState(true);
}

/** Mount once. It loads nothing until it is opened. */
export function KeepSafe(): ReactNode {
  return useOpen() && <KeepSafeDialog onClose={() => useOpen.setState(false)} />;
}
