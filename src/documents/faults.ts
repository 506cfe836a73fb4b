import { create } from 'zustand';

/** Why a saved character cannot be opened. */
export type Fault = 'damaged' | 'newer';

/** By the stamp of the roster's entry. */
export const useFaults = create<Record<string, Fault>>(() => ({}));
