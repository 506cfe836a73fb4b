import { type ReactElement, use, useState } from 'react';
import { Attacking } from '#play/encounter/screens/attacking.tsx';
import type { TaskProps } from '#play/encounter/screens/parts.ts';
import { UndoOfFight } from '#play/screens/undo-bar.tsx';
import { StartAttack } from '#play/screens/combat-cards.tsx';
import type { Weapon } from '#systems/gear/lines.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Bridge } from './bridge.tsx';

/** The bridge of a ship in an encounter. */
export function BridgeDialog({ fighter, fighters, onClose }: TaskProps): ReactElement {
  const undoBar = use(UndoOfFight);
  const [weapon, setWeapon] = useState<Weapon>();
  return (
    <Dialog
      open
      size="xl"
      onOpenChange={onClose}
      title={fighter.name}
      footer={<div className="min-w-0 grow">{undoBar}</div>}
    >
      <StartAttack value={setWeapon}>
        <Bridge ship={fighter} scene={{ ship: fighter, fighters }} />
      </StartAttack>
      {weapon && <Attacking {...{ fighter, fighters, weapon }} onClose={() => setWeapon(undefined)} />}
    </Dialog>
  );
}
