import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { create, useStore } from 'zustand';
import { refusedWrites } from '#documents/storage/journal.ts';
import { workingCopyStore, workingCopy } from '#documents/working-copy.ts';
import { Button } from '#ui/button.tsx';
import { downloadBackup } from './download-backup.ts';
import { downloadCharacter } from './download-character.ts';

export function useIsUnsaved(): boolean {
  return useStore(refusedWrites, (refused) => Object.keys(refused).length > 0);
}

/** The explanation covers part of the screen, so it can be put away, until saving has worked and failed again. */
const useExplained = create(() => true);
refusedWrites.subscribe((refused) => Object.keys(refused).length === 0 && useExplained.setState(true));

/** Shows for as long as storage refuses anything, of any kind. */
export function NotSaved(): ReactNode {
  const isExplained = useExplained();
  const isCharacter = useStore(workingCopyStore, (copy) => copy?.isSaved === false);
  if (!useIsUnsaved()) return null;
  return (
    <>
      <Button
        variant="danger"
        data-unsaved
        className="max-sm:px-2"
        aria-expanded={isExplained}
        onClick={() => useExplained.setState(!isExplained)}
      >
        <TriangleAlert />
        <span className="max-lg:sr-only">Not saved</span>
      </Button>
      {isExplained && (
        <div
          role="alert"
          className="panel fixed inset-x-3 top-16 z-40 animate-fade border-bad/60 bg-bad-soft p-4 shadow-xl shadow-black/25 sm:left-auto sm:max-w-sm"
        >
          <p>
            This browser’s storage is full or blocked, so your latest changes may be lost when you close the tab. The
            app keeps trying to save them.
          </p>
          <div className="mt-3 flex flex-wrap gap-2">
            <Button variant="danger" onClick={() => void downloadBackup()}>
              Back up everything
            </Button>
            {isCharacter && <Button onClick={() => downloadCharacter(workingCopy()!.character)}>Export a copy</Button>}
            <Button variant="ghost" onClick={() => useExplained.setState(false)}>
              Keep working
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
