import type { ReactElement } from 'react';
import type { TaskProps } from '#play/encounter/screens/parts.ts';
import { canAct } from '#play/initiative.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Controls } from './controls.tsx';
import { Repairs } from './repairs.tsx';

/** In an encounter: who has a robot's controls, its components, and repairs by anyone on its side. */
export function RobotDialog({ fighter, fighters, onClose }: TaskProps): ReactElement {
  const menders = fighters
    .filter((one) => one.team === fighter.team && !one.sheet.machine && canAct(one))
    .map((one) => ({ id: one.entry.id, fighter: one }));
  return (
    <Dialog open onOpenChange={onClose} title={fighter.name}>
      <div className="space-y-3">
        <Controls robot={fighter} />
        <Repairs robot={fighter} menders={menders} />
      </div>
    </Dialog>
  );
}
