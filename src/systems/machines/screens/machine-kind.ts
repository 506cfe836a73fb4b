import type { ComponentType } from 'react';
import type { Machine } from '#systems/machines/machine.ts';
import type { Rules } from '#core/rules/rules.ts';

/** What the Hangar step needs to know of ships, or of robots. */
export interface MachineKind {
  kind: Machine['kind'];
  list: 'ships' | 'robots';
  icon: string;
  /** One sentence on what building one involves. */
  about: string;
  readyMade?: (rules: Rules) => { name: string; summary: string; choices: object }[];
  /** It shows the machine of `ViewedMachineContext`. */
  Build: ComponentType;
}
