import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { BackLink, DeskHeading, EmptyTab } from '#gm/screens/desk-parts.tsx';
import { asDraft, blankDraft, type Draft, putEntry } from '#gm/homebrew/draft.ts';
import { EntryForm } from './entry-form.tsx';
import { creaturesIn } from '#gm/creatures/in-packs.ts';
import { KINDS } from '#gm/homebrew/words.ts';
import { isHomebrewKind, readEntry } from '#core/rules/homebrew-shape.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { changePack } from '#gm/homebrew/packs.ts';
import { useRules, useShelf } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { PackPage } from './pack-page.tsx';
import { FlaskConical, TriangleAlert } from 'lucide-react';
import { packFaults } from '#gm/homebrew/pack-faults.ts';
import { counted } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Icon } from '#ui/icon.tsx';
import { removePack } from './actions.ts';
import { PackDialog } from './pack-dialog.tsx';
import { ShelfCard, ShelfTab } from '#gm/screens/shelf-tab.tsx';

function PackCard({ pack }: { pack: HomebrewPack }): ReactElement {
  const { packs } = useShelf();
  const faulty = useMemo(() => packFaults(pack, packs).size, [pack, packs]);
  const creatures = creaturesIn(pack).length;
  return (
    <ShelfCard name={pack.name} href={`/homebrew/${pack.id}`}>
      <p className="-mt-1.5 text-xs text-accent">
        {counted(pack.entries.length, 'entry', 'entries')}
        {creatures > 0 && ` and ${counted(creatures, 'creature')}`}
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
    </ShelfCard>
  );
}

function PackList(): ReactElement {
  const { packs } = useShelf();
  const [isAdding, setAdding] = useState(false);
  return (
    <ShelfTab
      kind="pack"
      title="Homebrew"
      about="Your own races, classes, gear and creatures, in packs that you can share."
      onNew={() => setAdding(true)}
      onRemove={removePack}
      cards={packs.map((pack) => (
        <PackCard key={pack.id} pack={pack} />
      ))}
      empty={
        <EmptyTab Glyph={FlaskConical} title="No packs yet">
          Start a pack, then make an entry or copy one from the book and change it. It is offered in the wizard at once,
          and every character that uses it carries its own copy.
        </EmptyTab>
      }
    >
      {isAdding && <PackDialog onClose={() => setAdding(false)} />}
    </ShelfTab>
  );
}

/** `address` is an entry's id, or "new-" and a kind. */
function startFor(rules: Rules, pack: HomebrewPack, address: string): Draft | undefined {
  const kind = address.replace(/^new-/, '');
  if (isHomebrewKind(rules.systems, kind)) return blankDraft(rules, kind);
  const stored = pack.entries.findLast(({ id }) => id === address);
  const entry = stored && readEntry(rules.systems, stored).entry;
  return entry && asDraft(entry);
}

function EntryPage({ pack, address }: { pack: HomebrewPack; address: string }): ReactElement {
  const rules = useRules();
  const [, navigate] = useLocation();
  const start = startFor(rules, pack, address);
  if (!start) return <Notice tone="hint">This pack has no such entry. It may have been removed.</Notice>;
  return (
    <>
      <DeskHeading title={start.name || `New ${KINDS[start.kind].one}`} />
      <EntryForm
        rules={rules}
        pack={pack}
        start={start}
        place={`${pack.id}/${address}`}
        onSave={(entry) => changePack(pack, (draft) => putEntry(rules, draft, entry))}
        onReopen={() => navigate(`/homebrew/${pack.id}/${address}`)}
        onDone={() => navigate(`/homebrew/${pack.id}`)}
      />
    </>
  );
}

export function HomebrewScreen({ pack: packId, entry }: { pack?: string; entry?: string }): ReactElement {
  const pack = useShelf().packs.find(({ id }) => id === packId);
  return (
    <DeskFrame tab="homebrew" title={pack?.name}>
      {packId && !pack && <Notice tone="hint">That pack is not in this browser. Import its file or link.</Notice>}
      {!pack && <PackList />}
      {pack && entry && <BackLink href={`/homebrew/${pack.id}`}>{pack.name}</BackLink>}
      {pack &&
        (entry ? <EntryPage key={`${pack.id}/${entry}`} pack={pack} address={entry} /> : <PackPage pack={pack} />)}
    </DeskFrame>
  );
}
