import type { ComponentType } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import type { LiveFighter } from '#play/live-fighter.ts';

/** A book system's cards on the play sheet. They stand under the fighter's own, and on a phone are a part to choose. */
export interface PlayPart {
  name: string;
  id: string;
  isShown: (sheet: Sheet) => boolean;
  Cards: ComponentType<{ fighter: LiveFighter }>;
}

export const PLAY_PARTS = Object.values(
  import.meta.glob<PlayPart>('../../systems/*/screens/play-part.tsx', { eager: true, import: 'part' }),
);
