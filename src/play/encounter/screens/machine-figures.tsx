import type { ReactElement } from 'react';
import { sheetOf } from '#documents/sheet-of.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { rowName } from '#play/encounter/rows.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { sectionId } from '#systems/machines/machine.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { SHEET_LAYOUTS } from '#systems/screens/registry.ts';
import { Badge } from '#ui/badge.tsx';
import { Dialog } from '#ui/dialog.tsx';

/** Who is at each station. Those that the pilot works as well are left out. */
export function CrewList({ ship: { stations, passengers = [] } }: { ship: ShipSheet }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-0.5 text-xs">
      {stations.map(
        ({ id, name, role, hand, isPilots }) =>
          (role === 'pilot' || (hand && !isPilots)) && (
            <div key={id} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd className="wrap-anywhere">
                {hand?.name ?? 'Nobody'}{' '}
                {hand?.out && (
                  <Badge tone="bad" className="py-0!">
                    {hand.out}
                  </Badge>
                )}
              </dd>
            </div>
          ),
      )}
      {passengers.length > 0 && (
        <div className="contents">
          <dt className="text-muted">Also aboard</dt>
          <dd className="wrap-anywhere">{passengers.map(({ name }) => name).join(', ')}</dd>
        </div>
      )}
    </dl>
  );
}

/** A machine's sheet, as it was built. */
export function MachineSheetDialog({ fighter, onClose }: { fighter: Participant; onClose: () => void }): ReactElement {
  const { entry, rules } = fighter;
  const { file } = entry.machine!;
  const machine = fighter.sheet.machine!;
  const outline = outlineOf(rules, file, sheetOf(file, rules));
  const section = outline.sections.find(({ id }) => id === sectionId(machine));
  const Layout = SHEET_LAYOUTS[machine.kind]!;
  return (
    <Dialog open size="xl" onOpenChange={onClose} title={rowName(entry)}>
      <div className="@container">
        {section ? <Layout {...{ section, outline }} /> : 'This encounter’s copy of it cannot be read.'}
      </div>
    </Dialog>
  );
}
