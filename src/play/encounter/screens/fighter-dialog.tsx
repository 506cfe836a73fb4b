import { type ReactElement, Suspense, useMemo } from 'react';
import { HazardDialog } from '#play/screens/hazards/hazard-dialog.tsx';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Attacking } from './attacking.tsx';
import type { EncounterPart, TaskProps } from './parts.ts';
import { cast } from '#play/encounter/cast.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { RenameDialog } from '#ui/rename-dialog.tsx';
import { CellsCard } from '#play/screens/cells-card.tsx';
import { WeaponClip } from '#play/screens/clip.tsx';
import { ConditionsCard } from '#play/screens/conditions-card.tsx';
import { MovementCard } from '#play/screens/movement-card.tsx';
import { SwitchesCard } from '#play/screens/switches.tsx';
import { UsesCard } from '#play/screens/uses/entry-use.tsx';
import { VitalsPanel } from '#play/screens/vitals-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { allOf } from '#core/rules/format.ts';
import { loadedModule } from '#documents/modules.ts';
import { Notice } from '#ui/notice.tsx';
import { edited } from '#core/advice/edit.ts';
import { withUids } from '#core/character/uids.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { SuppliesCard } from '#play/screens/supplies.tsx';
import { expendGear } from '#systems/gear/supplies.ts';
import { TechnologyCard } from '#play/screens/technology/technology-card.tsx';

export type Task = 'attack' | 'vitals' | 'hazard' | 'sheet' | 'rename' | EncounterPart;

/** Everything about a fighter that the GM can change by hand. */
function FighterState({ fighter, fighters }: Omit<TaskProps, 'onClose'>): ReactElement {
  const { sheet } = fighter;
  return (
    <div className="space-y-3">
      <VitalsPanel fighter={fighter} />
      <ConditionsCard fighter={fighter} />
      <MovementCard fighter={fighter} />
      {sheet.weapons.map(
        (weapon) =>
          weapon.clip && (
            <Card key={weapon.key} title={weapon.name}>
              <WeaponClip fighter={fighter} weapon={weapon} />
            </Card>
          ),
      )}
      <SuppliesCard fighter={fighter} />
      <CellsCard fighter={fighter} />
      <TechnologyCard fighter={fighter} />
      {sheet.modules.map(({ id }) => {
        const Cards = loadedModule(id)?.InEncounter;
        return <Suspense key={id}>{Cards && <Cards fighter={fighter} />}</Suspense>;
      })}
      <UsesCard fighter={fighter} others={fighters.filter(({ entry }) => entry.id !== fighter.entry.id)} />
      <SwitchesCard fighter={fighter} />
      {fighter.entry.side === 'party' && sheet.modules.length > 0 && (
        <Notice tone="hint" compact>
          The rest of {allOf(sheet.modules.map(({ name }) => name))} is on the player’s own play sheet.
        </Notice>
      )}
    </div>
  );
}

/** Without what they have used up in this fight. */
function FighterSheet({ fighter: { entry, name, rules, vitals } }: { fighter: Participant }): ReactElement {
  const character = useMemo(
    () =>
      edited(withUids(rules.systems, { ...entry.character!, name }), (draft) =>
        expendGear(rules, draft, vitals.used ?? {}),
      ),
    [entry.character, name, rules, vitals.used],
  );
  return <SheetView character={character} sheet={sheetOf(character, rules)} />;
}

function Opened({ task, ...props }: TaskProps & { task: Task }): ReactElement {
  const { fighter, onClose } = props;
  if (typeof task === 'object') return <task.Opened {...props} />;
  if (task === 'attack') return <Attacking {...props} />;
  if (task === 'rename') {
    const { id, name } = fighter.entry;
    return (
      <RenameDialog
        shown={fighter.name}
        name={name}
        ifEmpty="Give them a name."
        onRename={(to) => fighter.act(cast.rename(id, to.trim()))}
        onClose={onClose}
      />
    );
  }
  if (task === 'hazard') return <HazardDialog fighter={fighter} onClose={onClose} />;
  return (
    <Dialog open size={task === 'sheet' ? 'xl' : 'md'} onOpenChange={onClose} title={fighter.name}>
      {task === 'sheet' ? <FighterSheet fighter={fighter} /> : <FighterState {...props} />}
    </Dialog>
  );
}

interface FighterDialogProps extends Omit<TaskProps, 'fighter'> {
  task: Task;
  id: string;
  /** As they were called when it opened. */
  name: string;
}

/** Whatever a fighter's row has opened. Another tab may remove them meanwhile. */
export function FighterDialog({ id, name, ...props }: FighterDialogProps): ReactElement {
  const fighter = props.fighters.find(({ entry }) => entry.id === id);
  if (!fighter) {
    return (
      <Dialog open size="sm" onOpenChange={props.onClose} title={`${name} has left the fight`}>
        <p>They were removed in another tab.</p>
      </Dialog>
    );
  }
  return (
    <RulesContext value={fighter.rules}>
      <Opened {...props} fighter={fighter} />
    </RulesContext>
  );
}
