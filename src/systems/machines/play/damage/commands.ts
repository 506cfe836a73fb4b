import { commands } from '#play/command.ts';
import { encounterCommands } from '#play/encounter/participant.ts';

export const damageCommands = commands('damage', {});

export const damageScene = encounterCommands('damage-scene', {});
