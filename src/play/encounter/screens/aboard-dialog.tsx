import type { ReactElement } from 'react';
import { cast } from '#play/encounter/cast.ts';
import { rowsOf } from '#play/encounter/rows.ts';
import { canCarry, placeOf } from '#systems/machines/play/crew/aboard.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Switch } from '#ui/switch.tsx';
import type { TaskProps } from './parts.ts';

/** Who is in a machine. Those of its own side come first. */
export function AboardDialog({ fighter: machine, fighters, onClose }: TaskProps): ReactElement {
  const { id, side } = machine.entry;
  const rows = rowsOf(fighters.filter((one) => canCarry(machine, one))).sort(
    (a, b) => Number(a.lead.entry.side !== side) - Number(b.lead.entry.side !== side),
  );
  return (
    <Dialog
      open
      size="sm"
      title={`Aboard ${machine.name}`}
      description="Those of its own side take the places that have nobody. Foes outside go for the machine, and not for them."
      onOpenChange={onClose}
    >
      {rows.length === 0 && <p className="py-4 text-center text-muted">There is nobody here who could go aboard.</p>}
      <ul className="divide-y empty:hidden">
        {rows.map(({ id: row, name, lead }) => (
          <li key={row} className="py-1">
            <Switch
              label={name}
              className="w-full wrap-anywhere max-sm:min-h-11"
              checked={lead.entry.aboard === id}
              onChange={(isIn) => machine.act(cast.board(row, isIn ? id : undefined))}
            />
            <p className="text-xs text-muted">{placeOf(lead, fighters) ?? 'Outside'}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
