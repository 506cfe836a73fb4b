import { WORK_LOST, removal, setting } from '#core/advice/fixes/remedy.ts';
import type { Fixes } from '#core/system.ts';
import { choicesOf } from '#systems/sci-fi-additions/stored.ts';
import { specialisedName } from './profile.ts';

/** Only specialised equipment is charged for or at fault here, and it can only be removed. */
export const fixes: Fixes = {
  remedies: (trial, { path }) => [[removal(trial, path)]],
  cuts: () => [],
  removal({ rules, character }, path) {
    const gear = path[2] === 'specialised' ? choicesOf(character).specialised?.[Number(path[3])] : undefined;
    return gear && setting(`Remove ${specialisedName(rules, gear)}`, WORK_LOST.removes, path, undefined);
  },
};
