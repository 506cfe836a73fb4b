import { BedDouble, Radiation, Shield, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { play } from '#play/fighter-commands.ts';
import { UndoBar } from './undo-bar.tsx';

interface ActionBarProps {
  fighter: LiveFighter;
  /** What Undo would take back. */
  last: string | undefined;
  onUndo: () => void;
  onOpen: (dialog: 'defend' | 'hazards' | 'rest') => void;
}

const STACKED = 'max-sm:flex-1 max-sm:flex-col max-sm:gap-0.5 max-sm:px-1 max-sm:py-1.5 max-sm:text-xs';

/** Under the thumb. */
export function ActionBar({ fighter, last, onUndo, onOpen }: ActionBarProps): ReactElement {
  return (
    <div className="sticky bottom-0 z-20 border-t bg-page print:hidden">
      <div className="mx-auto flex max-w-352 items-center gap-x-4 gap-y-1 px-3 pt-1 pb-2 max-sm:flex-wrap sm:px-6 sm:pt-2">
        <UndoBar last={last} onUndo={onUndo} className="flex-1 max-sm:basis-full" />
        <div className="flex gap-1.5 max-sm:w-full">
          {!fighter.sheet.standalone && (
            <>
              <Button className={STACKED} onClick={() => onOpen('defend')}>
                <Shield /> Defend
              </Button>
              <Button className={STACKED} onClick={() => onOpen('hazards')}>
                <Radiation /> Hazards
              </Button>
              <Button className={STACKED} onClick={() => onOpen('rest')}>
                <BedDouble /> Rest
              </Button>
            </>
          )}
          <Button variant="primary" className={STACKED} onClick={() => fighter.send(play.nextRound())}>
            <SkipForward /> Next round
          </Button>
        </div>
      </div>
    </div>
  );
}
