import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { type Profile, profileOf } from './kit/profile.ts';
import { type Data, dataOf, type State } from './schema.ts';
import { stateIn, stateOf } from './stored.ts';

/** A fighter, with this module's part of their rules, their sheet and their vitals. */
export interface Spacer extends Fighter {
  data: Data;
  profile: Profile;
  state: State;
}

/** To be read. The module must be on. */
export function spacerOf<One extends Fighter>(fighter: One, state = stateOf(fighter.vitals)): One & Spacer {
  return { ...fighter, state, data: dataOf(fighter.rules), profile: profileOf(fighter.sheet) };
}

/** To be changed. Their vitals are the draft, so each step of a change sees the one before. */
export function changing<One extends Fighter>(fighter: One, draft: Vitals): One & Spacer {
  return spacerOf({ ...fighter, vitals: draft }, stateIn(draft));
}
