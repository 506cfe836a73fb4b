import { Pencil, Radiation, Trash2, Ungroup, Users } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { edited } from '#core/advice/edit.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { Strength } from '#gm/bestiary/screens/strength.tsx';
import { CreatureDialog } from '#gm/creatures/screens/creature-dialog.tsx';
import { StatBlock } from '#gm/creatures/screens/stat-block.tsx';
import { cast } from '#play/encounter/cast.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { rowName } from '#play/encounter/rows.ts';
import { HazardDialog } from '#play/screens/hazards/hazard-dialog.tsx';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import type { Creature } from '#systems/creatures/schema.ts';
import { expendGear } from '#systems/gear/supplies.ts';
import { takesPeople } from '#systems/machines/play/crew/aboard.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { RenameDialog } from '#ui/rename-dialog.tsx';
import { AboardDialog } from './aboard-dialog.tsx';
import { Attacking } from './attacking.tsx';
import { FighterCards } from './fighter-cards.tsx';
import { MachineSheetDialog } from './machine-figures.tsx';
import { ENCOUNTER_PARTS, type Open, type Opening, type Task, type TaskProps } from './parts.ts';

/** Without what they have used up in this fight. */
function FighterSheet({ fighter, copy }: { fighter: Participant; copy: Character }): ReactElement {
  const { name, rules, vitals } = fighter;
  const character = useMemo(
    () => edited(withUids(rules.systems, { ...copy, name }), (draft) => expendGear(rules, draft, vitals.used ?? {})),
    [copy, name, rules, vitals.used],
  );
  return <SheetView character={character} sheet={sheetOf(character, rules)} />;
}

/** Its stat block. A change is to the whole row, in this encounter only. */
function CreatureSheet({ fighter, creature, onClose }: TaskProps & { creature: Creature }): ReactElement {
  const { entry, rules, act } = fighter;
  const [isEditing, setEditing] = useState(false);
  const change = (to: Creature): void =>
    act(cast.replace(entry.id, { creature: to }, to.name === creature.name ? undefined : to.name));
  if (isEditing) {
    return (
      <CreatureDialog
        {...{ rules, creature }}
        title={`Edit ${rowName(entry)}`}
        onSave={change}
        onClose={() => setEditing(false)}
      />
    );
  }
  const footer = (
    <>
      <Strength rules={rules} creature={creature} onChange={change} />
      <Button className="max-sm:min-h-11" onClick={() => setEditing(true)}>
        <Pencil /> Edit
      </Button>
    </>
  );
  return (
    <Dialog open onOpenChange={onClose} title={rowName(entry)} footer={footer}>
      <StatBlock rules={rules} creature={creature} />
    </Dialog>
  );
}

type OpenedProps = TaskProps & { task: Task; onOpen: Open };

/** What the row's menu does for a whole group, for one of it. */
function MemberButtons({ fighter, onOpen, onClose }: OpenedProps): ReactElement[] {
  const { entry, act } = fighter;
  function remove(): void {
    onClose();
    act(cast.remove(entry.id));
  }
  const parts = fighter.sheet.machine ? ENCOUNTER_PARTS.filter(({ isShown }) => isShown(fighter.sheet)) : [];
  return [
    ...parts.map((part) => ({ label: part.name, Glyph: part.Glyph, run: () => onOpen(fighter, part) })),
    ...(takesPeople(fighter) ? [{ label: 'Aboard', Glyph: Users, run: () => onOpen(fighter, 'aboard') }] : []),
    { label: 'Hazard', Glyph: Radiation, run: () => onOpen(fighter, 'hazard') },
    { label: 'Rename', Glyph: Pencil, run: () => onOpen(fighter, 'rename') },
    { label: 'Split off', Glyph: Ungroup, run: () => act(cast.split(entry.id)) },
    { label: 'Remove', Glyph: Trash2, run: remove },
  ].map(({ label, Glyph, run }) => (
    <Button key={label} variant="ghost" className="max-sm:min-h-11 max-sm:grow max-sm:px-1" onClick={run}>
      <span className="contents max-sm:hidden">
        <Glyph />
      </span>{' '}
      {label}
    </Button>
  ));
}

function Opened(opened: OpenedProps): ReactElement {
  const { task, fighter, fighters, onClose } = opened;
  const props = { fighter, fighters, onClose };
  const { entry, act } = fighter;
  if (typeof task === 'object') {
    if ('Opened' in task) return <task.Opened {...props} />;
    return <FighterCards {...props} first={task.cards} footer={entry.group && <MemberButtons {...opened} />} />;
  }
  if (task === 'attack') return <Attacking {...props} />;
  if (task === 'hazard') return <HazardDialog fighter={fighter} onClose={onClose} />;
  if (task === 'aboard') return <AboardDialog {...props} />;
  if (task === 'sheet' && entry.machine) return <MachineSheetDialog {...props} />;
  if (task === 'sheet' && entry.creature) return <CreatureSheet {...props} creature={entry.creature} />;
  if (task === 'sheet') {
    return (
      <Dialog open size="xl" onOpenChange={onClose} title={rowName(entry)}>
        <FighterSheet fighter={fighter} copy={entry.character!} />
      </Dialog>
    );
  }
  const group = task === 'rename-group' && entry.group;
  return (
    <RenameDialog
      shown={group ? rowName(entry) : fighter.name}
      name={(group || entry).name}
      ifEmpty="Give them a name."
      onRename={(to) => act((group ? cast.renameGroup : cast.rename)(entry.id, to.trim()))}
      onClose={onClose}
    />
  );
}

interface FighterDialogProps extends Opening {
  /** The hidden too. */
  everyone: Participant[];
  /** They have folded away. */
  gotAway: boolean;
  onOpen: Open;
  onClose: () => void;
}

/** Whatever a fighter's row has opened. Another tab may remove them meanwhile. */
export function FighterDialog({ id, name, everyone, gotAway, ...props }: FighterDialogProps): ReactElement {
  const fighter = everyone.find(({ entry }) => entry.id === id);
  if (!fighter) {
    return (
      <Dialog open size="sm" onOpenChange={props.onClose} title={`${name} has left the fight`}>
        <p>{gotAway ? 'They got away, with everyone aboard.' : 'They were taken out of it, here or in another tab.'}</p>
      </Dialog>
    );
  }
  return (
    <RulesContext value={fighter.rules}>
      <Opened {...props} fighter={fighter} fighters={everyone.filter(({ entry }) => !entry.hidden)} />
    </RulesContext>
  );
}
