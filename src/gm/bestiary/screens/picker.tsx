import { type ReactElement, useState } from 'react';
import type { Creature } from '#systems/creatures/schema.ts';
import { Dialog } from '#ui/dialog.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import type { ChooserProps } from './chooser.tsx';
import { HowMany } from './how-many.tsx';

/** Chooses a creature, and how strong it is, in a wide dialog. The bestiary is fetched when this is first shown. */
export const CreatureChooser = onDemand(
  async () => (await import('./chooser.tsx')).Chooser,
  <p className="grid h-[min(38rem,90dvh-13.5rem)] min-h-96 place-items-center text-muted">Loading the bestiary…</p>,
);

interface PickerProps extends Pick<ChooserProps, 'action' | 'extra'> {
  title: string;
  withCount?: boolean;
  /** The highest count. */
  most?: number;
  /** `onClose` follows it. */
  onPick: (creature: Creature, count: number) => void;
  onClose: () => void;
}

/** It is open for as long as it is mounted. */
export function CreaturePicker({
  title,
  withCount,
  most = 20,
  onPick,
  onClose,
  ...chooser
}: PickerProps): ReactElement {
  const [count, setCount] = useState(1);
  function pick(creature: Creature): void {
    onPick(creature, count);
    onClose();
  }
  return (
    <Dialog open size="xl" title={title} onOpenChange={onClose}>
      <CreatureChooser
        {...chooser}
        beside={withCount && <HowMany value={count} most={most} onChange={setCount} />}
        onPick={pick}
      />
    </Dialog>
  );
}
