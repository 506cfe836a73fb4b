import type { PlayHooks } from '#play/hooks.ts';

export const chaseHooks: PlayHooks = {};
