import { FlaskConical, TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { EmptyTab } from '#gm/screens/desk-parts.tsx';
import { packFaults } from '#gm/homebrew/pack-faults.ts';
import { KINDS } from '#gm/homebrew/words.ts';
import { counted } from '#core/rules/format.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { Badge } from '#ui/badge.tsx';
import { Icon } from '#ui/icon.tsx';
import { removePack } from './actions.ts';
import { PackDialog } from './pack-dialog.tsx';
import { useShelf } from '#documents/screens/use-rules.ts';
import { ShelfTab } from '#gm/screens/shelf-tab.tsx';

function PackCard({ pack }: { pack: HomebrewPack }): ReactElement {
  const { packs } = useShelf();
  const faulty = useMemo(() => packFaults(pack, packs).size, [pack, packs]);
  return (
    <li className="panel relative flex flex-col gap-2 p-4 wrap-break-word transition-colors hover:border-accent">
      <h2 className="font-display text-lg/6 font-semibold">
        <Link href={`/homebrew/${pack.id}`} className="after:absolute after:inset-0">
          {pack.name}
        </Link>
      </h2>
      <p className="-mt-1.5 text-xs text-accent">
        {counted(pack.entries.length, 'entry', 'entries')}
        {pack.author && (
          <>
            {' '}
            by <bdi>{pack.author}</bdi>
          </>
        )}
      </p>
      {pack.about && <p className="line-clamp-3 text-muted">{pack.about}</p>}
      <div className="mt-auto flex flex-wrap gap-1.5">
        {Object.entries(KINDS).map(
          ([kind, { several, icon }]) =>
            pack.entries.some((entry) => entry.kind === kind) && (
              <Badge key={kind}>
                <Icon name={icon} /> {several}
              </Badge>
            ),
        )}
        {faulty > 0 && (
          <Badge tone="bad">
            <TriangleAlert /> {faulty} left out
          </Badge>
        )}
      </div>
    </li>
  );
}

export function PackList(): ReactElement {
  const { packs } = useShelf();
  const [isAdding, setAdding] = useState(false);
  return (
    <ShelfTab
      kind="pack"
      title="Homebrew"
      about="Your own races, classes and gear, in packs that you can share."
      onNew={() => setAdding(true)}
      onRemove={removePack}
    >
      {packs.length > 0 ? (
        <ul aria-label="Packs" className="grid grid-cols-1 gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
          {packs.map((pack) => (
            <PackCard key={pack.id} pack={pack} />
          ))}
        </ul>
      ) : (
        <EmptyTab Glyph={FlaskConical} title="No packs yet">
          Start a pack, then make an entry or copy one from the book and change it. It is offered in the wizard at once,
          and every character that uses it carries its own copy.
        </EmptyTab>
      )}
      {isAdding && <PackDialog onClose={() => setAdding(false)} />}
    </ShelfTab>
  );
}
