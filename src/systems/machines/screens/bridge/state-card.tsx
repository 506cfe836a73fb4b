import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { ConditionsCard } from '#play/screens/conditions-card.tsx';
import { VitalsPanel } from '#play/screens/vitals-panel.tsx';
import { inPlay } from '#play/standing.ts';
import { Tile } from '#sheet/screens/tile.tsx';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import { classes } from '#ui/classes.ts';

interface FigureProps {
  label: string;
  value: Value;
  /** As the ship was built. */
  built: Value;
  format?: (total: number) => string;
}

function Figure({ label, value, built, format = formatNumber }: FigureProps): ReactElement {
  const change = value.total - built.total;
  const className = classes('rounded-xl bg-raised pt-1.5!', change < 0 && 'text-bad', change > 0 && 'text-good');
  return <Tile {...{ label, value, className }} text={format(value.total)} />;
}

/** Life, shield and the figures that a fight changes. */
export function StateCard({ ship }: { ship: LiveFighter }): ReactElement {
  const { values, machine } = ship.sheet;
  const [now, built] = [ship.sheet.ship!, machine as ShipSheet];
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <div role="group" aria-label="State of the ship" className="panel grow space-y-2.5 px-3.5 py-3">
        <VitalsPanel fighter={ship} />
        <div className="grid grid-cols-4 gap-1.5">
          <Figure label="Speed" value={now.sublight} built={built.sublight} format={formatSublight} />
          <Figure label="Defence" value={inPlay(ship, values.defence)} built={built.defence} />
          <Figure label="Initiative" value={inPlay(ship, values.initiative)} built={built.initiative} />
          <Figure label="AT" value={now.armour} built={built.armour} />
        </div>
      </div>
      <ConditionsCard fighter={ship} />
    </div>
  );
}
