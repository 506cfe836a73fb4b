import { BedDouble, Radiation, Shield, SkipForward, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { play } from '#play/fighter-commands.ts';
import { UndoBar } from './undo-bar.tsx';
import { DefendDialog } from './attack/defend-dialog.tsx';
import { HazardDialog } from './hazards/hazard-dialog.tsx';
import { RestDialog } from './rest-dialog.tsx';

interface ActionBarProps {
  fighter: LiveFighter;
  /** One of theirs, which is attacked in their place. Time passes for both. */
  machine?: LiveFighter;
  /** What Undo would take back. */
  last: string | undefined;
  onUndo: () => void;
}

const DIALOGS = [
  { id: 'defend', label: 'Defend', Glyph: Shield },
  { id: 'hazards', label: 'Hazards', Glyph: Radiation },
  { id: 'rest', label: 'Rest', Glyph: BedDouble },
] as const;

const STACKED = 'max-sm:flex-1 max-sm:flex-col max-sm:gap-0.5 max-sm:px-1 max-sm:py-1.5 max-sm:text-xs';

/** Under the thumb. */
export function ActionBar({ fighter, machine, last, onUndo }: ActionBarProps): ReactElement {
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]['id']>();
  const defender = machine ?? fighter;
  const offered = machine ? DIALOGS.filter(({ id }) => id !== 'hazards') : fighter.sheet.standalone ? [] : DIALOGS;
  const close = (): void => setDialog(undefined);
  return (
    <div className="sticky bottom-0 z-20 border-t bg-page print:hidden">
      <div className="mx-auto flex max-w-352 items-center gap-x-4 gap-y-1 px-3 pt-1 pb-2 max-sm:flex-wrap sm:px-6 sm:pt-2">
        <UndoBar last={last} onUndo={onUndo} className="flex-1 max-sm:basis-full" />
        <div className="flex gap-1.5 max-sm:w-full">
          {offered.map(({ id, label, Glyph }) => {
            const isDue = id === 'defend' && !!defender.vitals.incoming;
            return (
              <Button key={id} variant={isDue ? 'danger' : undefined} className={STACKED} onClick={() => setDialog(id)}>
                {isDue ? <TriangleAlert /> : <Glyph />} {isDue ? 'Take the hit' : label}
              </Button>
            );
          })}
          <Button variant="primary" className={STACKED} onClick={() => fighter.send(play.nextRound())}>
            <SkipForward /> Next round
          </Button>
        </div>
      </div>
      {dialog === 'defend' && <DefendDialog fighter={defender} onClose={close} />}
      {dialog === 'hazards' && <HazardDialog fighter={fighter} changesBuild onClose={close} />}
      {dialog === 'rest' && <RestDialog fighter={fighter} onClose={close} />}
    </div>
  );
}
