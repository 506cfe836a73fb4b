import { useStore } from 'zustand';
import { useEffect, useState, type ReactNode } from 'react';
import { downloadBackup } from '#documents/screens/download-backup.ts';
import { counted } from '#core/rules/format.ts';
import { remindLater, startReminding, backupDates } from '#documents/backup.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import type { RosterEntry } from '#documents/roster.ts';

/** Shows only when the last backup is old and something has changed since. */
export function BackupReminder({ entries }: { entries: RosterEntry[] }): ReactNode {
  const { backedUpAt = 0, remindAt = Infinity } = useStore(backupDates);
  const [now] = useState(Date.now);
  useEffect(startReminding, []);
  const changed = entries.filter(({ updatedAt }) => updatedAt > backedUpAt).length;
  if (now < remindAt || changed === 0) return null;
  return (
    <Notice tone="hint" role="status" className="py-3 sm:items-center sm:py-2 sm:[&>svg]:mt-0">
      <div className="flex flex-wrap items-center gap-2">
        <p className="grow basis-full sm:basis-0">
          {backedUpAt
            ? `${counted(changed, 'character has', 'characters have')} changed since your last backup.`
            : 'You have no backup yet.'}{' '}
          Clearing this browser’s data would lose your work.
        </p>
        <Button size="sm" variant="primary" onClick={() => void downloadBackup()}>
          Back up now
        </Button>
        <Button size="sm" variant="ghost" onClick={remindLater}>
          Next week
        </Button>
      </div>
    </Notice>
  );
}
