import { Plus } from 'lucide-react';
import { type ReactElement, useId, useRef, useState } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Technology } from '#systems/technology/schema.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { findItemEntry } from '#systems/gear/items.ts';
import { fits } from '#systems/technology/fittings.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Icon } from '#ui/icon.tsx';
import { UnknownPicks } from '#builder/screens/kit/unknown-picks.tsx';
import { ItemFigures, Specials } from '#systems/gear/screens/item-figures.tsx';
import { iconOf } from '#systems/gear/screens/shelves.ts';
import { Balances, Catalogue } from './catalogue.tsx';
import { FittedRow } from './fitted-row.tsx';

const PERSONAL = { name: 'Personal technology', icon: 'vr-headset' };

function PersonalNote(): ReactElement {
  const { shield } = useSheet();
  if (!shield)
    return <p className="text-xs text-muted">Displays, sensors, shields and the like, which need no item.</p>;
  return (
    <p className="text-xs text-muted [&_button]:font-semibold [&_button]:text-ink">
      Your shield defends at <Explained value={shield.defence} />, absorbs <Explained value={shield.life} /> damage and
      recharges <Explained value={shield.regeneration} /> a round.
    </p>
  );
}

/** One item and its technology; without a `host`, the technology that sits on none. */
export function HostCard({ host }: { host?: GearLine }): ReactElement {
  const rules = useRules();
  const sheet = useSheet();
  const headingId = useId();
  const addButton = useRef<HTMLButtonElement>(null);
  const [adding, setAdding] = useState(false);
  const listPath = host ? ['gear', host.index, 'technology'] : ['technology'];
  const count = readAt<Technology[]>(useCharacter(), listPath)?.length ?? 0;
  const lines = (host ?? sheet).technology;
  const hostEntry = host && findItemEntry(rules, host.id);
  // An item carries each technology once.
  const wares = entriesOf(rules, 'technology').filter(
    (entry) => fits(entry, hostEntry) && !(host && lines.some(({ id }) => id === entry.id)),
  );
  const action = host ? `Add technology to ${host.name}` : 'Add personal technology';

  return (
    <section aria-labelledby={headingId} className="panel divide-y overflow-hidden">
      <div className="space-y-2 p-3 @lg:px-3.5">
        <div className="flex items-center gap-2.5">
          <Icon name={host ? iconOf(host) : PERSONAL.icon} className="size-7 text-accent" />
          <div className="min-w-0 flex-1">
            <div className="flex flex-wrap items-center gap-x-2">
              <h3 id={headingId} className="min-w-0 font-semibold wrap-anywhere">
                {(host ?? PERSONAL).name}
              </h3>
              {host && host.status !== 'carried' && <Badge>{titleOf(host.status)}</Badge>}
              {host?.suit && host.status === 'carried' && <Badge>{host.worn ? 'Worn' : 'Not worn'}</Badge>}
              {host && <Specials line={host} />}
            </div>
            {!host && <PersonalNote />}
          </div>
          {wares.length > 0 && host?.status !== 'gone' && (
            <Button
              ref={addButton}
              size="sm"
              aria-label={action}
              aria-haspopup="dialog"
              onClick={() => setAdding(true)}
            >
              <Plus />
              Add
            </Button>
          )}
        </div>
        {host && lines.length > 0 && (
          <div className="empty:hidden @lg:pl-9.5">
            <ItemFigures line={host} />
          </div>
        )}
      </div>
      {lines.length > 0 && (
        <ul className="divide-y">
          {lines.map((line) => (
            <FittedRow key={line.uid} line={line} onRemoved={() => addButton.current?.focus()} />
          ))}
        </ul>
      )}
      {count > lines.length && (
        <div className="space-y-2 p-3">
          <UnknownPicks listPath={listPath} />
        </div>
      )}
      <Dialog size="lg" title={action} open={adding} onOpenChange={setAdding} footer={<Balances />}>
        <Catalogue wares={wares} path={[...listPath, count]} onBought={() => setAdding(false)} />
      </Dialog>
    </section>
  );
}
