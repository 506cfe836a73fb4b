import { commands } from '#play/command.ts';
import { encounterCommands } from '#play/encounter/participant.ts';

export const chaseCommands = commands('chase', {});

export const chaseScene = encounterCommands('chase-scene', {});
