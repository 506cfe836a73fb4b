import type { CommandSet } from '#play/command.ts';
import type { SceneHandler } from '#play/encounter/participant.ts';
import { chaseCommands, chaseScene } from './chase/commands.ts';
import { crewCommands } from './crew/commands.ts';
import { damageCommands, damageScene } from './damage/commands.ts';
import { flyingCommands, flyingScene } from './flying/commands.ts';
import { powerCommands, powerScene } from './power/commands.ts';

// Kept out of the system, so that the builder does not load them. They are functions, since the sets import what runs them.

/** Those that only a ship is sent. */
export function shipCommands(): CommandSet[] {
  return [crewCommands, damageCommands, powerCommands, flyingCommands, chaseCommands];
}

export function shipSceneCommands(): CommandSet<SceneHandler>[] {
  return [damageScene, powerScene, flyingScene, chaseScene];
}
