import type { ReactElement } from 'react';
import type { Block } from '#core/blocks.ts';
import { pullOut } from '#sheet/model/parts.ts';
import type { LayoutProps } from '#sheet/screens/layouts.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { type Machine, machineOf } from '#systems/machines/machine.ts';
import { CrewNote } from './crew-note.tsx';
import { RobotView } from './robot-sheet/robot-view.tsx';
import { ShipView } from './ship-sheet/ship-view.tsx';

/** A machine's sheet, but for its name and notes. It reads no open character, so links and reviews can show it. */
export function MachineView({ machine, blocks: all }: { machine: Machine; blocks: Block[] }): ReactElement {
  const [, blocks] = pullOut(all, ['notes']);
  return machine.kind === 'ship' ? <ShipView ship={machine} blocks={blocks} /> : <RobotView blocks={blocks} />;
}

export function MachineLayout({ section, outline }: LayoutProps): ReactElement {
  const machine = machineOf(outline.sheet, section);
  const { name, title, icon, notes } = machine;
  return (
    <section aria-label={name} className="space-y-3">
      <div className="flex items-center gap-3">
        <Emblem icon={icon} className="size-12" />
        <div className="min-w-0">
          <h3 className="font-display text-lg/6 font-semibold">{name}</h3>
          {name !== title && <p className="text-muted">{title}</p>}
        </div>
      </div>
      {notes && <p className="max-w-prose whitespace-pre-wrap text-muted">{notes}</p>}
      <CrewNote machine={machine} />
      <MachineView machine={machine} blocks={section.blocks} />
    </section>
  );
}
