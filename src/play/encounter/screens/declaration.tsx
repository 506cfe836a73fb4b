import type { ReactElement } from 'react';
import { DiceEntry } from '#play/screens/dice-entry.tsx';
import { initiativeRoll, sensesAmbush, weaponInHand } from '#play/initiative.ts';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import type { Participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';

/** What a fighter says before the round, and their initiative dice. */
export function Declaration({ fighter }: { fighter: Participant }): ReactElement {
  const { sheet, entry, act } = fighter;
  const { id, actions = 1, ambushed = false } = entry;
  const counts = Array.from({ length: Math.max(1, sheet.values.actions.total) }, (_, index) => index + 1);
  return (
    <div className="col-span-full flex flex-wrap items-end gap-2 border-t pt-2">
      <Select
        label="Weapon in hand"
        className="min-w-40 flex-1"
        value={weaponInHand(fighter).key}
        options={sheet.weapons.map((one) => ({ value: one.key, label: one.name }))}
        onChange={({ target }) => act(rounds.declare(id, 'weapon', target.value))}
      />
      <Select
        label="Actions"
        className="w-18"
        value={actions}
        options={counts.map((value) => ({ value, label: String(value) }))}
        onChange={({ target }) => act(rounds.declare(id, 'actions', Number(target.value)))}
      />
      <div className="w-full sm:w-96">
        <DiceEntry
          name="Initiative"
          roll={initiativeRoll(fighter)}
          value={[entry.die, entry.secondDie]}
          onChange={([die, secondDie]) => act(rounds.declare(id, 'die', die, secondDie))}
        />
      </div>
      <Switch
        label={sensesAmbush(fighter) ? 'Senses ambush' : 'Ambushed'}
        checked={ambushed}
        disabled={sensesAmbush(fighter)}
        onChange={(isOn) => act(rounds.declare(id, 'ambushed', isOn))}
      />
    </div>
  );
}
