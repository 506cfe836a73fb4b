import { Pencil, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { ExportButton } from '#documents/screens/export-button.tsx';
import { LevelMenu, type LevelMenuProps } from './level-menu.tsx';
import { PdfButton } from '#sheet/screens/print/pdf-button.tsx';
import { SaveStatus } from '#documents/screens/save-status.tsx';
import { ShareButton } from '#sheet/screens/share/share-button.tsx';
import { TopBar } from '#documents/screens/top-bar.tsx';
import { buttonClass } from '#ui/button.tsx';
import { stepLink } from '#ui/links.ts';
import { UndoButtons } from './undo-buttons.tsx';

const LINKS = {
  sheet: { name: 'Sheet', step: 'sheet', Glyph: ScrollText },
  wizard: { name: 'Edit', step: 'race', Glyph: Pencil },
};

/** The top bar of an open character. */
export function CharacterBar({ leadsTo, ...viewed }: LevelMenuProps & { leadsTo: keyof typeof LINKS }): ReactElement {
  const { id, name } = useCharacter();
  const link = LINKS[leadsTo];
  const { standalone } = useSheet();
  return (
    <TopBar
      crowded
      actions={
        <>
          <SaveStatus />
          <UndoButtons />
          <Link href={stepLink(id, link.step)} className={`${buttonClass()} max-sm:px-2.5`}>
            <link.Glyph />
            <span className="max-sm:sr-only">{link.name}</span>
          </Link>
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
