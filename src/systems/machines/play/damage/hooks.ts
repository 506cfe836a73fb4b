import type { PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';

export const damageStep: ShipStep = (ship) => ship;

export const damageHooks: PlayHooks = {};
