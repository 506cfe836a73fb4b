import type { PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';

export const flyingStep: ShipStep = (ship) => ship;

export const flyingHooks: PlayHooks = {};
