import type { ReactElement } from 'react';
import type { LiveFighter } from '../../../../store/fighter.ts';
import { useCharacter } from '../../../../store/open-character.ts';
import { choicesOf } from '../../stored.ts';
import { workingDrones } from '../play.ts';
import { DroneInPlay } from './drone-in-play.tsx';

export function DronesInPlay({ fighter }: { fighter: LiveFighter }): ReactElement[] {
  const choices = choicesOf(useCharacter());
  return workingDrones(fighter.rules, choices).map((drone) => (
    <DroneInPlay key={drone.key} fighter={fighter} choices={choices} drone={drone} />
  ));
}
