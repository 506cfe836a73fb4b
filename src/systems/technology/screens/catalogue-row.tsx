import { Check } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import type { TechnologyOffer } from '#systems/technology/offers.ts';
import { allOf, formatCredits } from '#core/rules/format.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { Badge } from '#ui/badge.tsx';
import { Notice } from '#ui/notice.tsx';
import { EffectList } from '#builder/screens/kit/effect-list.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OriginBadge } from '#builder/screens/kit/origin-badge.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { ActiveLocks } from '#builder/screens/kit/active-locks.tsx';
import { runningCost } from '#systems/technology/lines.ts';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { GradeChips } from './grade-chips.tsx';

interface CatalogueRowProps {
  entry: EntryOf<'technology'>;
  /** One for each grade. */
  offers: TechnologyOffer[];
  onBought: () => void;
}

export function CatalogueRow({ entry, offers, onBought }: CatalogueRowProps): ReactElement {
  const [grade, setGrade] = useState(1);
  const reasonsId = useId();
  const owned = useSheet().technology.filter(({ id }) => id === entry.id).length;
  const { pick, line, recipe, goal, locks, activeLocks, unloads } = offers[grade - 1]!;
  const isLocked = locks.length > 0;
  const isDormant = !isLocked && line.state === 'dormant';
  const purchase = { label: `Buy ${entry.name}`, recipe };

  return (
    <li aria-label={entry.name} className="grid gap-x-5 gap-y-1.5 py-3 @xl:grid-cols-[minmax(0,1fr)_auto]">
      <div className="space-y-1.5">
        <div>
          <div className="flex flex-wrap items-baseline gap-x-2">
            <h4 className="font-semibold">{entry.name}</h4>
            <Citation page={entry.page} />
            <OriginBadge id={entry.id} />
            {owned > 0 && (
              <Badge tone="accent" className="self-center">
                <Check /> You have {owned}
              </Badge>
            )}
          </div>
          <p className="text-xs leading-relaxed text-muted">{entry.summary}</p>
          {offers.length === 1 && <EffectList effects={line.effects} />}
        </div>
        <GradeChips tentative entry={entry} offers={offers} grade={grade} onChoose={setGrade} />
        <div id={reasonsId} className="space-y-0.5 empty:hidden">
          <Locks locks={locks} goal={goal} />
          <ActiveLocks locks={activeLocks} goal={isLocked ? undefined : { kind: 'running', path: line.path, pick }} />
          {unloads.length > 0 && (
            <Notice compact tone="hint">
              It comes as a spare: {allOf(unloads.map(({ name }) => name))} are loaded.
            </Notice>
          )}
        </div>
        <PreviewButton name={entry.name} options={[purchase]} />
      </div>
      <div className="flex items-center justify-between gap-3 self-start @xl:w-64 @xl:justify-end">
        <p className="whitespace-nowrap @xl:text-right">
          <b className="font-semibold">
            <Explained value={line.price}>{formatCredits(line.price.total)}</Explained>
          </b>
          <span className="block text-xs text-muted">{runningCost(line)}</span>
        </p>
        <OfferButton
          size="sm"
          aria-label={`Buy ${entry.name}${isDormant ? ' dormant' : ''}`}
          locks={locks}
          aria-describedby={reasonsId}
          className={`w-27 ${isLocked ? 'border-dashed' : isDormant ? '' : 'border-accent/60! text-accent!'}`}
          option={purchase}
          onTaken={onBought}
        >
          {isDormant ? 'Buy dormant' : 'Buy'}
        </OfferButton>
      </div>
    </li>
  );
}
