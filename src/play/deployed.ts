import type { Sheet, Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Actor } from './command.ts';
import { systemsWith, type WeaponStatus } from './hooks.ts';
import type { Fighter } from './standing.ts';
import type { Vitals } from './vitals.ts';

/**
 * What a fighter sends out to fight beside them, such as a drone. Its damage is recorded in its owner's vitals, and its
 * own only show that record. Each goes by a `key`.
 */
export interface Deploys {
  /** Those that are out. One that was shot down still is, if it is among the `shown`. */
  out: (owner: Fighter, shown: string[]) => { key: string; name: string }[];
  sheet: (owner: Pick<Fighter, 'rules' | 'sheet'>, key: string) => Sheet | undefined;
  /** Its own vitals, as the record now has them. */
  show: (owner: Fighter, key: string, own: Vitals) => Vitals;
  /** Enters a change to its own vitals in the record, which is in `draft`. */
  keep: (owner: Actor, draft: Vitals, key: string, before: Vitals, after: Fighter) => void;
  recall: (owner: Fighter, draft: Vitals, key: string) => void;
}

declare module './hooks.ts' {
  interface PlayHooks {
    deploys?: Deploys;
  }
}

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** Only on the sheet of what is deployed, which has no system of its own to ask. */
    deployed?: {
      /** It makes no roll. */
      defence: (own: Fighter) => Value;
      statusOf: (own: Fighter, weapon: Weapon) => WeaponStatus;
    };
  }
}

export function deploysOf(owner: Pick<Fighter, 'rules' | 'sheet'>): Deploys | undefined {
  return systemsWith(owner, 'deploys')[0]?.deploys;
}
