import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { ExportButton } from '#documents/screens/export-button.tsx';
import { LevelMenu, type LevelMenuProps } from './level-menu.tsx';
import { PdfButton } from '#sheet/screens/print/pdf-button.tsx';
import { SaveStatus } from '#documents/screens/save-status.tsx';
import { ShareButton } from '#sheet/screens/share/share-button.tsx';
import { TopBar } from '#documents/screens/top-bar.tsx';
import { UndoButtons } from './undo-buttons.tsx';

/** The top bar of an open character. `link` leads to the other of wizard and sheet. */
export function CharacterBar({ link, ...viewed }: LevelMenuProps & { link: ReactNode }): ReactElement {
  const { name } = useCharacter();
  const { standalone } = useSheet();
  return (
    <TopBar
      crowded
      actions={
        <>
          <SaveStatus />
          <UndoButtons />
          {link}
          <ExportButton className="max-lg:hidden" />
          <ShareButton />
          <PdfButton />
        </>
      }
    >
      <p className="flex min-w-0 gap-2 max-md:hidden">
        <Link href="/" className="rounded-xs text-muted hover:text-ink max-xl:hidden">
          Characters
        </Link>
        <span aria-hidden className="text-muted max-xl:hidden">
          /
        </span>
        <b className="truncate font-semibold">{name || 'Unnamed'}</b>
      </p>
      {!standalone && <LevelMenu {...viewed} />}
    </TopBar>
  );
}
