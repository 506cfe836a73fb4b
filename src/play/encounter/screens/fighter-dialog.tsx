import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '#core/character/limits.ts';
import { HazardDialog } from '#play/screens/hazards/hazard-dialog.tsx';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { Dialog } from '#ui/dialog.tsx';
import { FormDialog } from '#ui/form-dialog.tsx';
import { TextField } from '#ui/text-field.tsx';
import { Attacking } from './attacking.tsx';
import { cast } from '#play/encounter/cast.ts';
import { FighterState } from './fighter-state.tsx';
import type { Participant } from '#play/encounter/participant.ts';

export type Task = 'attack' | 'vitals' | 'hazard' | 'sheet' | 'rename';

interface TaskProps {
  fighter: Participant;
  fighters: Participant[];
  onClose: () => void;
}

function Rename({ fighter, onClose }: TaskProps): ReactElement {
  const { register, handleSubmit, formState } = useForm({ defaultValues: { name: fighter.entry.name } });
  const submit = handleSubmit(({ name }) => {
    fighter.act(cast.rename(fighter.entry.id, name.trim()));
    onClose();
  });
  return (
    <FormDialog title={`Rename ${fighter.name}`} action="Rename" onSubmit={submit} onClose={onClose}>
      <TextField
        label="Name"
        className="col-span-full"
        maxLength={LIMITS.lineLength}
        error={formState.errors.name?.message}
        {...register('name', { validate: (name) => name.trim() !== '' || 'Give them a name.' })}
      />
    </FormDialog>
  );
}

function Opened({ task, ...props }: TaskProps & { task: Task }): ReactElement {
  const { fighter, onClose } = props;
  if (task === 'attack') return <Attacking {...props} />;
  if (task === 'rename') return <Rename {...props} />;
  if (task === 'hazard') return <HazardDialog fighter={fighter} onClose={onClose} />;
  return (
    <Dialog open size={task === 'sheet' ? 'xl' : 'md'} onOpenChange={onClose} title={fighter.name}>
      {task === 'sheet' ? (
        <SheetView character={{ ...fighter.entry.character, name: fighter.name }} sheet={fighter.sheet} />
      ) : (
        <FighterState fighter={fighter} />
      )}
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
