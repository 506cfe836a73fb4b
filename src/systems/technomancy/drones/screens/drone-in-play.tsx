import type { ReactElement } from 'react';
import { Card } from '#sheet/screens/card.tsx';
import { FigureTable } from '#sheet/screens/module-card.tsx';
import { inPlay } from '#play/standing.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Badge } from '#ui/badge.tsx';
import { Notice } from '#ui/notice.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { systemOf } from '#systems/technomancy/bridge.ts';
import type { Choices } from '#systems/technomancy/schema.ts';
import { stateIn, stateOf } from '#systems/technomancy/stored.ts';
import { detailOf } from '#systems/technomancy/drones/cards.ts';
import { type Drone, droneRules, withId } from '#systems/technomancy/drones/drone.ts';
import { armourFigure, attackFigure, defenceFigure } from '#systems/technomancy/drones/figures.ts';
import { isUnguided, setStance, standbyOf } from '#systems/technomancy/drones/play.ts';
import { DroneActions } from './drone-actions.tsx';
import { DroneDamage } from './drone-damage.tsx';
import { type LiveDrone, liveDrone } from './live-drone.ts';

function Orders({ live, choices }: { live: LiveDrone; choices: Choices }): ReactElement {
  const { fighter, drone, now, stance, set } = live;
  const { rules } = fighter;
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
        onChange={(to) =>
          fighter.change((draft) => setStance(rules, choices, stateIn(draft), drone, to), `${drone.name}: ${to}`)
        }
      />
      {stance === 'autonomous' && (
        <Select
          hideLabel
          label="Mode"
          value={mode.id}
          options={modes.map(({ id, name }) => ({ value: id, label: `${name} mode` }))}
          onChange={({ target }) => set({ mode: target.value }, `${drone.name}: ${target.value} mode`)}
        />
      )}
      <p className="text-xs text-muted">
        {stance === 'autonomous' && `${mode.summary} `}
        {withId(stances, stance)!.summary} {(isFull || stance === 'standby') && `On standby: ${used} of ${most}.`}
      </p>
    </div>
  );
}

interface DroneInPlayProps {
  fighter: LiveFighter;
  choices: Choices;
  drone: Drone;
}

export function DroneInPlay({ fighter, choices, drone }: DroneInPlayProps): ReactElement {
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
        {!live.isDown && !played && <Orders live={live} choices={choices} />}
        <DroneDamage live={live} />
        <FigureTable of={drone.name} system={systemOf(rules)} figures={figures} />
        <DroneActions live={live} />
      </div>
    </Card>
  );
}
