import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { choicesOf } from '#systems/technomancy/stored.ts';
import { workingDrones } from '#systems/technomancy/drones/play.ts';
import { DroneInPlay } from './drone-in-play.tsx';

export function DronesInPlay({ fighter }: { fighter: LiveFighter }): ReactElement[] {
  const choices = choicesOf(useCharacter());
  return workingDrones(fighter.rules, choices).map((drone) => (
    <DroneInPlay key={drone.key} fighter={fighter} choices={choices} drone={drone} />
  ));
}
