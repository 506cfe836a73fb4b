import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState, useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import { BackLink, DeskHeading } from '#gm/screens/desk-parts.tsx';
import { keptDraft } from '#gm/homebrew/draft.ts';
import { ShareDocument } from './share-document.tsx';
import { creaturesIn } from '#gm/creatures/in-packs.ts';
import { PackCreatures } from '#gm/creatures/screens/pack-creatures.tsx';
import { KINDS } from '#gm/homebrew/words.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { counted } from '#core/rules/format.ts';
import { Switch } from '#ui/switch.tsx';
import { forPlayers, type HomebrewPack, type UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';
import { removePack, removeEntry } from './actions.ts';
import { PackDialog } from './pack-dialog.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { packFaults } from '#gm/homebrew/pack-faults.ts';
import { isHomebrewKind, readEntry } from '#core/rules/homebrew-shape.ts';
import { useRules, useShelf } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { nameOfEntry } from '#core/rules/homebrew.ts';

function EntryRow({ pack, entry, fault }: { pack: HomebrewPack; entry: UncheckedEntry; fault?: string }): ReactElement {
  const rules = useRules();
  const name = nameOfEntry(entry);
  const readable = readEntry(rules.systems, entry).entry;
  const { icon } = KINDS[isHomebrewKind(rules.systems, entry.kind) ? entry.kind : 'equipment'];
  return (
    <li className="panel relative flex items-start gap-3 p-3 transition-colors has-[a]:hover:border-accent">
      <Emblem icon={rules.entries.get(entry.id)?.icon ?? icon} className="size-11" />
      <div className="min-w-0 flex-1 space-y-0.5 wrap-break-word">
        <h3 className="font-semibold">
          {readable ? (
            <Link href={`/homebrew/${pack.id}/${entry.id}`} className="after:absolute after:inset-0">
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        <p className="line-clamp-2 text-xs leading-relaxed text-muted">{readable?.summary}</p>
        {keptDraft(`${pack.id}/${entry.id}`) && <Badge tone="warn">Unsaved changes</Badge>}
        {fault && (
          <Notice tone="error" compact>
            Left out of the rules. {fault}
          </Notice>
        )}
      </div>
      <IconButton label={`Remove ${name}`} size="sm" className="relative" onClick={() => void removeEntry(pack, entry)}>
        <Trash2 />
      </IconButton>
    </li>
  );
}

/** A pack's entries, by kind. */
function EntryList({ pack }: { pack: HomebrewPack }): ReactElement[] {
  const { packs } = useShelf();
  const faults = useMemo(() => packFaults(pack, packs), [pack, packs]);
  const { systems } = useRules();
  const groupOf = ({ kind }: UncheckedEntry): string => (isHomebrewKind(systems, kind) ? kind : 'other');
  return Object.entries({ ...KINDS, other: { several: 'Other kinds' } }).flatMap(([group, { several: heading }]) => {
    const entries = pack.entries.filter((entry) => groupOf(entry) === group);
    if (entries.length === 0) return [];
    return (
      <section key={heading} aria-label={heading} className="space-y-2">
        <h2 className="eyebrow text-accent">{heading}</h2>
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-2.5">
          {entries.map((entry, index) => (
            <EntryRow key={index} pack={pack} entry={entry} fault={faults.get(entry)} />
          ))}
        </ul>
      </section>
    );
  });
}

function SharePack({ pack }: { pack: HomebrewPack }): ReactElement {
  const [chosen, setWhole] = useState<boolean>();
  // A pack with entries is likely to be going to players, who must not read its creatures by an oversight.
  const isWhole = chosen ?? pack.entries.length === 0;
  const shared = useMemo(() => (isWhole ? pack : forPlayers(pack)), [pack, isWhole]);
  const { length } = creaturesIn(pack);
  return (
    <ShareDocument shared={shared}>
      {length > 0 && (
        <Switch
          label={`With its ${counted(length, 'creature')}. For another GM, not for players.`}
          className="mb-3"
          checked={isWhole}
          onChange={setWhole}
        />
      )}
    </ShareDocument>
  );
}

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
        <SharePack pack={pack} />
      </DeskHeading>
      <nav aria-label="Add to the pack" className="panel space-y-2.5 p-3.5">
        <p className="text-muted">
          {pack.entries.length + creaturesIn(pack).length === 0 && 'This pack is empty. '}Make something new, or copy it
          from the book and change it.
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
      <PackCreatures pack={pack} />
      {isRenaming && <PackDialog pack={pack} onClose={() => setRenaming(false)} />}
    </>
  );
}
