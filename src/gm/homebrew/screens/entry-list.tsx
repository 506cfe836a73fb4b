import { Trash2 } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { Emblem } from '#ui/emblem.tsx';
import { keptDraft } from '#gm/homebrew/kept-drafts.ts';
import { packFaults } from '#gm/homebrew/pack-faults.ts';
import { KINDS } from '#gm/homebrew/words.ts';
import { isHomebrewKind, readEntry } from '#core/rules/homebrew-shape.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { useRules, useShelf } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { removeEntry } from './actions.ts';
import { nameOfEntry } from '#core/rules/homebrew.ts';

function EntryRow({ pack, entry, fault }: { pack: HomebrewPack; entry: UncheckedEntry; fault?: string }): ReactElement {
  const rules = useRules();
  const name = nameOfEntry(entry);
  const readable = readEntry(rules.systems, entry).entry;
  return (
    <li className="panel relative flex items-start gap-3 p-3 transition-colors has-[a]:hover:border-accent">
      <Emblem
        icon={
          rules.entries.get(entry.id)?.icon ??
          KINDS[isHomebrewKind(rules.systems, entry.kind) ? entry.kind : 'equipment'].icon
        }
        className="size-11"
      />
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
export function EntryList({ pack }: { pack: HomebrewPack }): ReactElement[] {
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
