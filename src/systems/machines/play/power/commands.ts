import { commands } from '#play/command.ts';
import { encounterCommands } from '#play/encounter/participant.ts';

export const powerCommands = commands('power', {});

export const powerScene = encounterCommands('power-scene', {});
