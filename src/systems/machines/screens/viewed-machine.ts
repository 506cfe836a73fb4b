import { createContext, use } from 'react';
import type { Machine } from '#systems/machines/machine.ts';

export const ViewedMachineContext = createContext<Machine | undefined>(undefined);

/** The ship or robot that the Hangar step has open. */
export function useViewedMachine(): Machine | undefined {
  return use(ViewedMachineContext);
}
