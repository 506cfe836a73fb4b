import { BedDouble, Radiation, Shield, SkipForward, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { foresee, nextRound, withGains } from '#play/time.ts';
import { oneLine } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';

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
  const round = (fighter.vitals.roundsPassed ?? 0) + 1;
  function endRound(): void {
    const { gains } = foresee(fighter, (draft) => nextRound(fighter, draft));
    fighter.change((draft) => void nextRound(fighter, draft), withGains(`End of round ${round}`, gains));
  }
  return (
    <div className="sticky bottom-0 z-20 border-t bg-page print:hidden">
      <div className="mx-auto flex max-w-352 items-center gap-x-4 gap-y-1 px-3 pt-1 pb-2 max-sm:flex-wrap sm:px-6 sm:pt-2">
        <div className="flex min-w-0 flex-1 items-center gap-1 max-sm:basis-full">
          <Button variant="ghost" size="sm" className="-ml-2" aria-disabled={!last} onClick={onUndo}>
            <Undo2 /> Undo
          </Button>
          <p role="status" className="truncate text-xs text-muted">
            {last && oneLine(last)}
          </p>
        </div>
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
          <Button variant="primary" className={STACKED} onClick={endRound}>
            <SkipForward /> Next round
          </Button>
        </div>
      </div>
    </div>
  );
}
