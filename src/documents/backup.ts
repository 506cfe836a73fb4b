import { createStore } from 'zustand/vanilla';
import { persist } from 'zustand/middleware';
import { ifAllowed } from './storage/local.ts';

const DAY = 24 * 60 * 60 * 1000;
const REMIND_AFTER = 14 * DAY;
const REMIND_AGAIN_AFTER = 7 * DAY;

interface BackupDates {
  backedUpAt?: number;
  /** Left out until there is something to lose. */
  remindAt?: number;
}

const KEY = 'beyond-science/backup';
export const backupDates = createStore(persist((): BackupDates => ({}), { name: KEY }));

addEventListener('storage', ({ key }) => {
  if (key === KEY) void backupDates.persist.rehydrate();
});

function note(dates: BackupDates): void {
  // With storage full, the dates hold for this tab only.
  ifAllowed(() => backupDates.setState(dates));
}

export function noteBackup(at: number): void {
  note({ backedUpAt: at, remindAt: at + REMIND_AFTER });
}

export function startReminding(): void {
  if (!backupDates.getState().remindAt) note({ remindAt: Date.now() + REMIND_AFTER });
}

export function remindLater(): void {
  note({ remindAt: Date.now() + REMIND_AGAIN_AFTER });
}
