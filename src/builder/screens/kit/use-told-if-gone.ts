import { useEffect, useRef } from 'react';
import { isGone } from '#documents/screens/open-character.ts';
import { toast } from '#ui/toast.tsx';

/**
 * For a dialog that belongs to a row. When Undo or another tab takes the row's thing away, the dialog goes with it, and
 * this says why. Returns the way to close it as usual.
 */
export function useToldIfGone({ uid, name }: { uid: string; name: string }, onClose: () => void): () => void {
  const isClosed = useRef(false);
  useEffect(
    () => () => {
      if (!isClosed.current && isGone(uid)) toast(`${name} has been removed.`);
    },
    [uid, name],
  );
  return () => {
    isClosed.current = true;
    onClose();
  };
}
