import { createStore } from 'zustand/vanilla';

/** Why a saved character cannot be opened. */
export type Fault = 'damaged' | 'newer';

/** By the stamp of the roster's entry. */
export const faults = createStore<Record<string, Fault>>(() => ({}));
