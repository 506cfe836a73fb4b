import { Undo2 } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode } from 'react';
import { oneLine } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';

interface UndoBarProps {
  /** What Undo would take back. */
  last: string | undefined;
  onUndo: () => void;
  /** The key that presses it. */
  shortcut?: string;
  className?: string;
}

export function UndoBar({ last, onUndo, shortcut, className }: UndoBarProps): ReactElement {
  return (
    <div className={classes('flex min-w-0 items-center gap-1', className)}>
      <Button
        variant="ghost"
        size="sm"
        className="-ml-2 max-sm:-my-1 max-sm:min-h-11"
        aria-keyshortcuts={shortcut}
        aria-disabled={!last}
        onClick={() => last && onUndo()}
      >
        <Undo2 /> Undo
      </Button>
      <p role="status" title={last && oneLine(last)} className="truncate text-xs text-muted">
        {last && oneLine(last)}
      </p>
    </div>
  );
}

/** An encounter's, for a dialog that covers it and stays open while things are done. */
export const UndoOfFight = createContext<ReactNode>(undefined);
