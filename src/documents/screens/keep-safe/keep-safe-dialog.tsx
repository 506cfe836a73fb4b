import { useStore } from 'zustand';
import { Archive, RefreshCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { isClearedWhenUnused } from '#documents/storage/persistence.ts';
import { chooseBackupFile, resumeBackupFile, stopBackupFile, backupFile } from '#documents/backup-file.ts';
import { backupDates } from '#documents/backup.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { DialogSection } from '#ui/dialog-section.tsx';
import { downloadBackup } from '#documents/screens/download-backup.ts';
import { timeAgo } from '#ui/time-ago.ts';

const STATES = {
  on: 'is kept up to date.',
  paused: 'is not being updated: the browser wants your leave again.',
  failed: 'could not be updated. It may have been moved, or the disk may be full.',
};

function BackupFileSection(): ReactNode {
  const { name, state } = useStore(backupFile);
  const note = 'Choose a file once, and the app rewrites it after each change. What you delete here goes from it too.';
  return (
    <DialogSection title="A file that keeps itself up to date" note={note}>
      {state !== 'off' && (
        <p role="status" className={state === 'on' ? 'mb-2 wrap-anywhere' : 'mb-2 wrap-anywhere text-bad'}>
          <bdi className="font-semibold">{name}</bdi> {STATES[state]}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {state === 'paused' && (
          <Button variant="primary" onClick={() => void resumeBackupFile()}>
            Allow
          </Button>
        )}
        <Button variant={state === 'off' ? 'primary' : 'outline'} onClick={() => void chooseBackupFile()}>
          <RefreshCw /> {state === 'off' ? 'Choose a file' : 'Choose another'}
        </Button>
        {state !== 'off' && <Button onClick={() => void stopBackupFile()}>Stop updating</Button>}
      </div>
    </DialogSection>
  );
}

export function KeepSafeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { backedUpAt } = useStore(backupDates);
  const [isCleared, setCleared] = useState(false);
  useEffect(() => void isClearedWhenUnused().then(setCleared), []);
  const last = backedUpAt ? `Your last backup was ${timeAgo(backedUpAt)}.` : 'You have no backup yet.';
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Keep your work safe"
      description={
        isCleared
          ? 'This browser deletes everything here if you do not come back for 7 days.'
          : 'Everything is stored in this browser alone, and goes if its data is cleared.'
      }
    >
      <div className="divide-y">
        {'showSaveFilePicker' in globalThis && <BackupFileSection />}
        <DialogSection title="Save a file" note={`One file holds everything, and Import restores it. ${last}`}>
          <Button variant={isCleared ? 'primary' : 'outline'} onClick={() => void downloadBackup()}>
            <Archive /> Back up now
          </Button>
        </DialogSection>
        {isCleared && (
          <DialogSection title="Install the app" note="An installed app keeps its data however long you stay away.">
            <ol className="list-decimal space-y-1 pl-5 marker:text-accent">
              <li>Back up first: the installed app starts empty.</li>
              <li>
                On an iPhone or iPad, press the browser’s <b>Share</b>, then <b>Add to Home Screen</b>. On a Mac, choose{' '}
                <b>File</b>, then <b>Add to Dock</b>.
              </li>
              <li>
                Open the installed app, and <b>Import</b> the backup.
              </li>
            </ol>
          </DialogSection>
        )}
      </div>
    </Dialog>
  );
}
