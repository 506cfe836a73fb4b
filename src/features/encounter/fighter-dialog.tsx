import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '../../character/limits.ts';
import { AttackDialog } from '../../components/play/attack/attack-dialog.tsx';
import { HazardDialog } from '../../components/play/hazards/hazard-dialog.tsx';
import { SheetView } from '../../components/sheet/sheet-view.tsx';
import { canAct, surprisedBy, weaponInHand } from '../../engine/play/initiative.ts';
import { lifeLeft } from '../../engine/play/standing.ts';
import { formatNumber } from '../../rules/format.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { rename } from './cast.ts';
import { FighterState } from './fighter-state.tsx';
import type { Participant } from './store.ts';

export type Task = 'attack' | 'vitals' | 'hazard' | 'sheet' | 'rename';

interface TaskProps {
  fighter: Participant;
  fighters: Participant[];
  onClose: () => void;
}

function Attack({ fighter, fighters, onClose }: TaskProps): ReactElement {
  const [targetId, aim] = useState<string>();
  const target = fighters.find(({ entry }) => entry.id === targetId);
  if (target)
    return (
      <AttackDialog
        attacker={fighter}
        defender={target}
        onApply={({ toAttacker, toDefender, note }) => {
          fighter.change(toAttacker);
          target.change(toDefender, note);
        }}
        weapon={weaponInHand(fighter)}
        onClose={onClose}
      />
    );
  const isFoe = (one: Participant): boolean => one.entry.side !== fighter.entry.side;
  const rank = (one: Participant): number => (isFoe(one) ? 0 : 2) + (canAct(one) ? 0 : 1);
  return (
    <Dialog open size="sm" onOpenChange={onClose} title={`Whom does ${fighter.name} attack?`}>
      <div className="grid grid-cols-1 gap-1.5">
        {fighters
          .filter((one) => one !== fighter)
          .toSorted((a, b) => rank(a) - rank(b))
          .map((one) => (
            <Button key={one.entry.id} variant={isFoe(one) ? 'outline' : 'ghost'} onClick={() => aim(one.entry.id)}>
              <span className="mr-auto truncate">{one.name}</span>
              <span className="text-xs font-normal text-muted">
                {!isFoe(one) && 'Ally · '}
                {surprisedBy(one, [fighter]).length > 0 && 'Surprised · '}
                Life {formatNumber(lifeLeft(one))}
              </span>
            </Button>
          ))}
      </div>
    </Dialog>
  );
}

function Rename({ fighter, onClose }: TaskProps): ReactElement {
  const { register, handleSubmit, formState } = useForm({ defaultValues: { name: fighter.entry.name } });
  const submit = handleSubmit(({ name }) => {
    rename(fighter, name.trim());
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

/** Whatever a fighter's row has opened. */
export function FighterDialog({ task, ...props }: TaskProps & { task: Task }): ReactElement {
  const { fighter, onClose } = props;
  if (task === 'attack') return <Attack {...props} />;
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
