import { createContext, use } from 'react';
import type { Level, Path } from '#core/character/schema.ts';
import type { LevelEnd, Sheet } from '#core/engine/sheet.ts';

/** The level whose choices the wizard shows. */
export interface ViewedLevel extends LevelEnd {
  /** In the file's `levels`. */
  index: number;
  path: Path;
  choices: Level;
  isLatest: boolean;
  /** The sheet as it stood then; at the latest level, the whole character's. */
  sheet: Sheet;
}

export const ViewedLevelContext = createContext<ViewedLevel | undefined>(undefined);

export function useViewedLevel(): ViewedLevel {
  return use(ViewedLevelContext)!;
}
