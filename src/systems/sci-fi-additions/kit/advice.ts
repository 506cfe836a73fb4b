import type { Difference } from '#core/advice/differences.ts';
import { removal, setting, WORK_LOST } from '#core/advice/fixes/remedy.ts';
import { IN_USE, isAtFixedPrice, type Versions } from '#core/advice/rewrites.ts';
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

/** Play may add and raise things, and rename or stow equipment. An agreed price covers no later improvement. */
export function isRewrite({ after }: Versions, { path, isGrowth }: Difference): boolean {
  return !IN_USE.has(path.at(-1)) && (!isGrowth || isAtFixedPrice(after, path));
}
