import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import { initiativeRoll, sensesAmbush, weaponInHand } from '#play/initiative.ts';
import { kindOf } from '#play/roll.ts';
import { CountSelect } from '#play/screens/count-select.tsx';
import { DieField } from '#play/screens/dice-entry.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Select } from '#ui/select.tsx';

const DIE = 'w-13 shrink-0 [&_input]:px-1 [&_input]:text-center [&_[role=alert]]:sr-only';

/** What a row says before the round, and its initiative dice. */
export function Declaration({ fighter }: { fighter: Participant }): ReactElement {
  const { sheet, entry, act } = fighter;
  const { id, die, secondDie, actions = 1, ambushed = false } = entry;
  const kind = die === undefined ? 'plain' : kindOf(die || 100, initiativeRoll(fighter));
  const senses = sensesAmbush(fighter);
  return (
    <div className="flex items-center gap-1 max-sm:[&_.control]:min-h-11 sm:[&_.control]:min-h-8">
      <Select
        hideLabel
        label="Weapon in hand"
        size="sm"
        className="flex-1"
        value={weaponInHand(fighter).key}
        options={sheet.weapons.map((one) => ({ value: one.key, label: one.name }))}
        onChange={({ target }) => act(rounds.declare(id, 'weapon', target.value))}
      />
      <CountSelect
        hideLabel
        label="Actions"
        title="Actions"
        size="sm"
        className="w-14 shrink-0 [&_select]:pr-6"
        value={actions}
        most={sheet.values.actions.total}
        onChange={(count) => act(rounds.declare(id, 'actions', count))}
      />
      <div data-dice className="flex gap-1">
        <DieField
          hideLabel
          label="Initiative die"
          sides={100}
          className={DIE}
          value={die}
          onChange={(face) => act(rounds.declare(id, 'die', face))}
        />
        {kind !== 'plain' && (
          <DieField
            hideLabel
            label="Initiative second die"
            sides={100}
            placeholder={kind === 'open' ? '+d100' : '−d100'}
            className={DIE}
            value={secondDie}
            onChange={(face) => act(rounds.declare(id, 'die', die, face))}
          />
        )}
      </div>
      <IconButton
        role="switch"
        label={senses ? 'Senses ambush' : 'Ambushed'}
        aria-checked={ambushed && !senses}
        disabled={senses}
        className="flex-col @max-3xl:w-12! aria-checked:border-warn aria-checked:bg-warn-soft aria-checked:text-warn max-sm:size-11"
        onClick={() => act(rounds.declare(id, 'ambushed', !ambushed))}
      >
        <EyeOff />
        <span className="text-[0.625rem]/3 @3xl:hidden">Ambush</span>
      </IconButton>
    </div>
  );
}
