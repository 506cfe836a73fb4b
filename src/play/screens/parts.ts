import type { ComponentType } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { PlayRecord } from '#play/play-record.ts';

/** The tabs that every person has, and that a part may join. */
export const OWN_TABS = [
  { id: 'fight', name: 'Fight' },
  { id: 'skills', name: 'Skills' },
  { id: 'abilities', name: 'Abilities' },
  { id: 'gear', name: 'Gear' },
] as const;

/** Cards on the play sheet. They join the tab of their id, or with a name are a tab of their own on a phone. */
export type PlayPart = ({ id: (typeof OWN_TABS)[number]['id']; name?: undefined } | { id: string; name: string }) & {
  isShown: (sheet: Sheet) => boolean;
  Cards: ComponentType<{ fighter: LiveFighter }>;
};

export const PLAY_PARTS = Object.values(
  import.meta.glob<PlayPart | PlayPart[]>(['./*-part.tsx', '../../systems/*/screens/play-part.tsx'], {
    eager: true,
    import: 'part',
  }),
).flat();

export interface PageProps {
  fighter: LiveFighter;
  /** That of the thing which it shows. */
  id: string;
  record: PlayRecord;
  onUndo: () => void;
}

/** A screen in place of the play sheet, for one of a character's things. Its id ends the address. */
export interface PlayPage {
  /** Without an id, the thing that is all there is to the file. */
  find: (sheet: Sheet, id?: string) => { id: string; name: string } | undefined;
  Page: ComponentType<PageProps>;
}

export const PLAY_PAGES = Object.values(
  import.meta.glob<PlayPage>('../../systems/*/screens/play-page.ts', { eager: true, import: 'page' }),
);
