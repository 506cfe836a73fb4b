import type { ReactNode } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { PlayPart } from '#play/screens/parts.ts';
import { HANGAR } from '#systems/machines/hangar-file.ts';
import { liveMachine } from '#systems/machines/play/hosting.ts';
import { ShipCard } from './bridge/ship-card.tsx';
import { RobotCard } from './robot-play/robot-card.tsx';

function Cards({ fighter }: { fighter: LiveFighter }): ReactNode {
  const cards = fighter.sheet.machines.map(({ uid, kind }) => {
    const machine = liveMachine(fighter, uid)!;
    return kind === 'ship' ? (
      <ShipCard key={uid} ship={machine} />
    ) : (
      <RobotCard key={uid} owner={fighter} robot={machine} />
    );
  });
  return cards.length > 0 ? cards : <p className="text-muted">{HANGAR.empty}</p>;
}

export const part: PlayPart = {
  id: HANGAR.id,
  name: HANGAR.name,
  isShown: ({ standalone, machines }) => standalone?.id === HANGAR.id || machines.length > 0,
  Cards,
};
