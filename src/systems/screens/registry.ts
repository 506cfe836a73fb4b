import type { SectionLayout } from '#sheet/screens/layouts.tsx';
import { MachineLayout } from '#systems/machines/screens/machine-view.tsx';

/** The systems' sections that are laid out by hand on the screen, by the section's `layout`. */
export const SHEET_LAYOUTS: Record<string, SectionLayout> = { ship: MachineLayout, robot: MachineLayout };
