import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { BackLink, DeskHeading } from '#gm/screens/desk-parts.tsx';
import { keptDraft } from '#gm/homebrew/kept-drafts.ts';
import { ShareDocument } from './share-document.tsx';
import { KINDS } from '#gm/homebrew/words.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';
import { removePack } from './actions.ts';
import { EntryList } from './entry-list.tsx';
import { PackDialog } from './pack-dialog.tsx';

export function PackPage({ pack }: { pack: HomebrewPack }): ReactElement {
  const [, navigate] = useLocation();
  const [isRenaming, setRenaming] = useState(false);
  const kinds = Object.entries(KINDS).map(([kind, words]) => ({ ...words, place: `${pack.id}/new-${kind}` }));
  function remove(): void {
    navigate('/homebrew');
    void removePack(pack);
  }
  return (
    <>
      <BackLink href="/homebrew">All packs</BackLink>
      <DeskHeading
        title={pack.name}
        about={[pack.author && `By ${pack.author}`, pack.about].filter(Boolean).join('\n')}
      >
        <IconButton label="Remove the pack" onClick={remove}>
          <Trash2 />
        </IconButton>
        <Button onClick={() => setRenaming(true)}>
          <Pencil /> Rename
        </Button>
        <ShareDocument shared={pack} />
      </DeskHeading>
      <nav aria-label="Add to the pack" className="panel space-y-2.5 p-3.5">
        <p className="text-muted">
          {pack.entries.length === 0 && 'This pack is empty. '}Make something new, or copy it from the book and change
          it.
        </p>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-2">
          {kinds.map(({ one, icon, place }) => (
            <Link
              key={one}
              href={`/homebrew/${place}`}
              aria-label={`New ${one}`}
              className={`${buttonClass()} justify-start`}
            >
              <Icon name={icon} className="text-accent" /> {titleOf(one)}
            </Link>
          ))}
        </div>
      </nav>
      {kinds.map(
        ({ one, place }) =>
          keptDraft(place) && (
            <Notice key={one} tone="todo">
              You left a new {one} unsaved.{' '}
              <Link href={`/homebrew/${place}`} className="link">
                Carry on with {keptDraft(place)?.name || 'it'}
              </Link>
            </Notice>
          ),
      )}
      <EntryList pack={pack} />
      {isRenaming && <PackDialog pack={pack} onClose={() => setRenaming(false)} />}
    </>
  );
}
