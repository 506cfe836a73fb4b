import type { ReactElement } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Character } from '#core/character/schema.ts';
import { isRobot } from '#systems/machines/robot/robot-sheet.ts';
import { isShip } from '#systems/machines/ship/sheet.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { Emblem } from '#ui/emblem.tsx';
import { RobotView } from './robot-sheet/robot-view.tsx';
import { ShipView } from './ship-sheet/ship-view.tsx';

export function MachinesSection({ character, sheet }: { character: Character; sheet: Sheet }): ReactElement {
  return (
    <div className="space-y-8">
      {sheet.machines.map((machine) => {
        const { path, name, title, icon } = machine;
        const notes = readAt<string>(character, [...path, 'notes']);
        return (
          <section key={machine.uid} aria-label={name} className="space-y-3">
            <div className="flex items-center gap-3">
              <Emblem icon={icon} className="size-12" />
              <div className="min-w-0">
                <h3 className="font-display text-lg/6 font-semibold">{name}</h3>
                {name !== title && <p className="text-muted">{title}</p>}
              </div>
            </div>
            {notes && <p className="max-w-prose whitespace-pre-wrap text-muted">{notes}</p>}
            {isShip(machine) && <ShipView ship={machine} />}
            {isRobot(machine) && <RobotView robot={machine} />}
          </section>
        );
      })}
    </div>
  );
}
