import type { ReactElement } from 'react';
import { withId } from '#core/rules/lookups.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { inPlay } from '#play/standing.ts';
import { Card } from '#sheet/screens/card.tsx';
import { detailOf } from '#systems/technomancy/drones/cards.ts';
import { dronePlay } from '#systems/technomancy/drones/commands.ts';
import { type Drone, droneRules } from '#systems/technomancy/drones/drone.ts';
import { armourFigure, attackFigure, defenceFigure } from '#systems/technomancy/drones/figures.ts';
import { isUnguided, standbyOf } from '#systems/technomancy/drones/play.ts';
import { type LiveDrone, liveDrone } from '#systems/technomancy/drones/status.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { stateOf } from '#systems/technomancy/stored.ts';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { Badge } from '#ui/badge.tsx';
import { Notice } from '#ui/notice.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { DroneActions } from './drone-actions.tsx';
import { DroneDamage } from './drone-damage.tsx';

function Orders({ live }: { live: LiveDrone }): ReactElement {
  const { fighter, drone, now, stance } = live;
  const { rules, choices } = technomancerOf(fighter);
  const { stances, modes } = droneRules(rules);
  const { used, most } = standbyOf(rules, choices, stateOf(fighter.vitals));
  const isFull = used >= most && stance !== 'standby';
  const mode = withId(modes, now.mode) ?? modes[0]!;
  return (
    <div className="space-y-1.5">
      <Segmented
        label="Orders"
        size="sm"
        className="w-full *:px-1!"
        value={stance}
        options={stances.map(({ id, name }) => ({ value: id, label: name, disabled: id === 'standby' && isFull }))}
        onChange={(to) => fighter.send(dronePlay.order(drone.key, to))}
      />
      {stance === 'autonomous' && (
        <Select
          hideLabel
          label="Mode"
          value={mode.id}
          options={modes.map(({ id, name }) => ({ value: id, label: `${name} mode` }))}
          onChange={({ target: { value } }) =>
            fighter.send(dronePlay.set(drone.key, { mode: value }), `${drone.name}: ${value} mode`)
          }
        />
      )}
      <p className="text-xs text-muted">
        {stance === 'autonomous' && `${mode.summary} `}
        {withId(stances, stance)!.summary} {(isFull || stance === 'standby') && `On standby: ${used} of ${most}.`}
      </p>
    </div>
  );
}

export function DroneInPlay({ fighter, drone }: { fighter: LiveFighter; drone: Drone }): ReactElement {
  const { rules, sheet } = fighter;
  const live = liveDrone(fighter, drone);
  const { played } = drone.choice;
  const guide = isUnguided(rules, drone, live.now) ? undefined : inPlay(fighter, sheet.values.attack);
  const figures = [
    defenceFigure(rules, drone, live.shield.left > 0),
    armourFigure(rules, drone),
    ...(drone.chassis.unarmed ? [] : [attackFigure(rules, drone, guide)]),
  ];
  return (
    <Card
      title={drone.name}
      note={live.isRetreating ? <Badge tone="warn">Retreating</Badge> : detailOf(drone) || 'Drone'}
    >
      <div className="space-y-2.5">
        {live.isDown && (
          <Notice tone="error">
            It is down. Repair it, or mark it as wrecked on the Technomancy step to free its tech points.
          </Notice>
        )}
        {!live.isDown && !played && <Orders live={live} />}
        <DroneDamage live={live} />
        <Figures of={drone.name} figures={figures} />
        <DroneActions live={live} />
      </div>
    </Card>
  );
}
