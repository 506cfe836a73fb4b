import { Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { formatCredits } from '#core/rules/format.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { toast } from '#ui/toast.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { useOffers } from '#systems/gear/screens/use-offers.ts';
import { runningCost } from './costs.ts';

function Source({
  entry,
  onBought,
}: {
  entry: EntryOf<'equipment' | 'technology'>;
  onBought: () => void;
}): ReactElement {
  const { buy, fit } = useOffers();
  const { technology = [] } = useCharacter();
  const offer = entry.kind === 'equipment' ? buy(entry) : fit(entry, ['technology', technology.length]);
  // A source that cannot run supplies nothing, so here that is a lock.
  const locks = 'pick' in offer ? [...offer.locks, ...offer.activeLocks] : offer.locks;
  const { price } = offer.line;

  function take(): void {
    edit(`Buy ${entry.name}`, (draft) =>
      'pick' in offer ? writeAt(draft, offer.line.path, offer.pick) : writeAt(draft, offer.path, offer.gear),
    );
    if (entry.kind === 'equipment') toast(`${entry.name} added to your gear.`);
    onBought();
  }

  return (
    <li className="space-y-1 py-2.5 first:pt-0 last:pb-0">
      <div className="flex items-center gap-3">
        <p className="flex-1">
          <b className="block font-semibold">{entry.name}</b>
          <span className="text-xs">
            <Explained value={price}>{formatCredits(price.total)}</Explained>
            {'pick' in offer && ` · ${runningCost(offer.line)}`}
          </span>
        </p>
        <Button
          size="sm"
          aria-label={`Buy ${entry.name}`}
          aria-disabled={locks.length > 0}
          onClick={() => locks.length === 0 && take()}
        >
          Buy
        </Button>
      </div>
      <p className="text-xs text-muted">{entry.summary}</p>
      <Locks locks={locks} />
    </li>
  );
}

/** Power can be bought where it is needed, without a trip to the shop. */
export function PowerSources({ asLink }: { asLink?: boolean }): ReactElement {
  const sources = entriesOf(useRules(), 'equipment', 'technology').filter(({ tags }) => tags?.includes('power-source'));
  return (
    <Popover
      label="Power sources"
      className={asLink ? 'link' : buttonClass()}
      content={(close) => (
        <ul className="divide-y">
          {sources.map((entry) => (
            <Source key={entry.id} entry={entry} onBought={close} />
          ))}
        </ul>
      )}
    >
      {!asLink && <Zap />}
      Buy a power source
    </Popover>
  );
}
