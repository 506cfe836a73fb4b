import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { BackLink, DeskHeading } from '#gm/screens/desk-parts.tsx';
import { asDraft, blankDraft, type Draft, putEntry } from '#gm/homebrew/draft.ts';
import { EntryForm } from './entry-form.tsx';
import { KINDS } from '#gm/homebrew/words.ts';
import { isHomebrewKind, readEntry } from '#core/rules/homebrew-shape.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { changePack } from '#gm/homebrew/packs.ts';
import { useRules, useShelf } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { PackList } from './pack-list.tsx';
import { PackPage } from './pack-page.tsx';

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
