import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import type { Participant } from '#play/encounter/participant.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { type Chase, chaseStateOf, type Runner } from '#systems/machines/play/chase/chase.ts';
import { chaseCommands, chaseScene } from '#systems/machines/play/chase/commands.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { Select } from '#ui/select.tsx';
import { TextField } from '#ui/text-field.tsx';
import { HundredthsField } from './hundredths-field.tsx';

interface PursuerDialogProps {
  chase: Chase;
  ship: LiveFighter;
  /** In an encounter: the ships that it may be. */
  ships?: Participant[];
  /** Left out for one who joins late. */
  pursuer?: Runner;
  onClose: () => void;
}

export function PursuerDialog({ chase, ship, ships, pursuer, onClose }: PursuerDialogProps): ReactElement {
  const { usual } = ship.rules.starships.chase;
  const typed = chaseStateOf(ship)?.pursuers?.find(({ id }) => id === pursuer?.id);
  const [id, setId] = useState(pursuer?.id ?? ships?.[0]?.entry.id);
  const [name, setName] = useState(typed?.name ?? '');
  const [speed, setSpeed] = useState<number | undefined>(typed?.speed ?? usual.speed);
  const [gap, setGap] = useState<number | undefined>(pursuer ? chase.quarry.at - pursuer.at : usual.gap);

  function place(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (gap === undefined || speed === undefined) return Promise.resolve();
    if (ships) ships.find(({ entry }) => entry.id === id)?.act(chaseScene.pursue(id!, gap));
    else ship.send(chaseCommands.pursue({ name, speed }, gap, id));
    return Promise.resolve(onClose());
  }
  return (
    <FormDialog title={pursuer?.name ?? 'Add a pursuer'} action="Give chase" onSubmit={place} onClose={onClose}>
      {ships && !pursuer && (
        <Select
          label="Pursuer"
          value={id}
          options={ships.map(({ entry }) => ({ value: entry.id, label: entry.name }))}
          onChange={({ target }) => setId(target.value)}
        />
      )}
      {!ships && (
        <>
          <TextField
            label="Name"
            className="col-span-full"
            maxLength={LIMITS.lineLength}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <HundredthsField label="Speed" value={speed} onChange={setSpeed} />
        </>
      )}
      <HundredthsField label="Light-rounds behind" value={gap} onChange={setGap} />
    </FormDialog>
  );
}
