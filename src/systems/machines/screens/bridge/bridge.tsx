import { Cpu, Crosshair, type LucideIcon, Navigation, Wrench } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import type { Rollable } from '#play/check.ts';
import { StartRoll } from '#play/screens/roll-button.tsx';
import { RollDialog } from '#play/screens/roll-dialog.tsx';
import { type Station, stationsOf } from '#systems/machines/ship/stations.ts';
import { classes } from '#ui/classes.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Arrays } from './arrays.tsx';
import { Engineer } from './engineer.tsx';
import { ChaseTrack } from './chase.tsx';
import { HullCard } from './hull-card.tsx';
import { Pilot } from './pilot.tsx';
import type { BridgeProps, StationProps } from './props.ts';
import { StateCard } from './state-card.tsx';
import { StationHand } from './station-hand.tsx';
import { Gunner } from './gunner.tsx';

const CARDS: Record<Station['role'], { tab: string; Glyph: LucideIcon; Body: ComponentType<StationProps> }> = {
  pilot: { tab: 'Pilot', Glyph: Navigation, Body: Pilot },
  gunner: { tab: 'Guns', Glyph: Crosshair, Body: Gunner },
  engineer: { tab: 'Engineer', Glyph: Wrench, Body: Engineer },
  arrays: { tab: 'Arrays', Glyph: Cpu, Body: Arrays },
};

function StationCard({ className, ...props }: StationProps & { className: string }): ReactElement {
  const { role, name, lock } = props.station;
  const { Glyph, Body } = CARDS[role];
  return (
    <div
      role="group"
      aria-label={name}
      className={classes('panel @container min-w-0 space-y-2 px-3.5 py-3', className)}
    >
      <div className="-mt-1 -mr-1.5 flex items-center justify-between gap-2">
        <h3 className="eyebrow flex shrink-0 items-center gap-1.5 text-accent">
          <Glyph className="size-4" /> {name}
        </h3>
        <StationHand {...props} />
      </div>
      {lock && <p className="text-xs text-bad">{lock}</p>}
      <Body {...props} />
    </div>
  );
}

/** A ship in play: its hull, its state and a card for each station. Where it is narrow, one part shows at a time. */
export function Bridge(props: BridgeProps): ReactElement {
  const { ship } = props;
  const stations = stationsOf(ship.sheet.ship!);
  const roles = [...new Set(stations.map(({ role }) => role))];
  const [chosen, choose] = useState<Station['role'] | 'ship'>('ship');
  const [rollable, setRollable] = useState<Rollable>();
  const tab = roles.find((role) => role === chosen) ?? 'ship';
  const inTab = (id: typeof chosen): string => (tab === id ? '' : '@max-2xl/bridge:hidden');
  return (
    <StartRoll value={setRollable}>
      <div className="@container/bridge space-y-3 wrap-break-word">
        <Segmented
          label="Station"
          size="sm"
          className="w-full *:min-h-11! *:px-1.5! @2xl/bridge:hidden"
          value={tab}
          options={[{ value: 'ship', label: 'Ship' }, ...roles.map((value) => ({ value, label: CARDS[value].tab }))]}
          onChange={choose}
        />
        <ChaseTrack {...props} isBrief={tab !== 'ship'} />
        <div className={classes('grid gap-3 @2xl/bridge:grid-cols-[minmax(0,1fr)_21rem]', inTab('ship'))}>
          <HullCard {...props} />
          <StateCard ship={ship} />
        </div>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-3">
          {stations.map((station) => (
            <StationCard key={station.id} {...props} station={station} className={inTab(station.role)} />
          ))}
        </div>
      </div>
      {rollable && <RollDialog fighter={ship} rollable={rollable} onClose={() => setRollable(undefined)} />}
    </StartRoll>
  );
}
