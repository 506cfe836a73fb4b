import { commands } from '#play/command.ts';
import { encounterCommands } from '#play/encounter/participant.ts';

export const flyingCommands = commands('flying', {});

export const flyingScene = encounterCommands('flying-scene', {});
