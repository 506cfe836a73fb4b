import { Plus } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { newPick } from '#core/character/edits.ts';
import type { Options } from '#core/character/schema.ts';
import { describeOffer } from '#core/engine/describe/effects.ts';
import { isWithin } from '#core/engine/problems.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { EntryCard } from './entry-card.tsx';
import { GradeRow } from './grade-row.tsx';
import { priceText } from './offer-text.ts';
import { TakenPick } from './taken-pick.tsx';
import type { Picker } from './use-picker.ts';

export interface PickCardProps {
  picker: Picker;
  entry: Entry;
  /** What a new pick starts with. */
  options?: Options;
  wide?: boolean;
}

/** What the character has of an entry from anywhere but this list. */
export function OwnedBadges({ picker, entry }: PickCardProps): ReactElement | undefined {
  const owned = useViewedLevel().sheet.traits.filter(
    ({ id, from, path }) => id === entry.id && (from ?? !isWithin(path, picker.listPath)),
  );
  if (owned.length === 0) return undefined;
  return (
    <div className="flex flex-wrap gap-1.5">
      {owned.map(({ detail, from, level }, index) => (
        <Badge key={index} tone="accent">
          {detail ?? 'Yours'}, {from ? `from ${from}` : `since level ${level}`}
        </Badge>
      ))}
    </div>
  );
}

export function PickCard({ picker, entry, options, wide }: PickCardProps): ReactElement {
  const rules = useRules();
  const { sheet } = useViewedLevel();
  const locksId = useId();
  const taken = picker.takenOf(entry);
  const pick = newPick(entry.id, 1, options);
  const offer = picker.offer(entry, pick);
  const option = picker.adding(entry, pick);
  const showsGrades = gradeCount(entry) > 1 && taken.length === 0;
  const isExhausted = offer.locks.some(({ code, subject }) => code === 'too-many' && subject === entry.id);
  const showsButton = !showsGrades && !isExhausted;
  const isLocked = offer.locks.length > 0;
  const price = priceText(rules, picker, offer);
  const verb = taken.length > 0 ? 'Take another' : 'Take';
  // With grades, the chips carry the figures.
  const effects = taken.length === 0 && !showsGrades ? describeOffer(rules, sheet, entry) : [];

  return (
    <EntryCard
      picker={picker}
      entry={entry}
      wide={wide}
      action={
        showsButton && (
          <OfferButton
            size="sm"
            aria-label={`${verb} ${entry.name}, ${price}`}
            option={option}
            locks={offer.locks}
            locksId={locksId}
            className={isLocked ? '-mt-0.5 border-dashed text-muted opacity-100!' : '-mt-0.5 hover:border-accent'}
          >
            <Plus className="size-3.5!" />
            {price}
          </OfferButton>
        )
      }
    >
      {effects.length > 0 && <p className="text-xs leading-relaxed">{effects.join(' · ')}</p>}
      <OwnedBadges picker={picker} entry={entry} />
      {/* Not by path, which shifts when another entry goes, and would replace the control under the pointer. */}
      {taken.map((one, index) => (
        <TakenPick key={index} picker={picker} entry={entry} taken={one} />
      ))}
      <div className="mt-auto empty:hidden">
        {showsGrades && <GradeRow picker={picker} entry={entry} options={options} />}
        {showsButton && <Locks id={locksId} locks={offer.locks} goal={picker.goal(pick)} />}
        {showsButton && <PreviewButton name={entry.name} options={[option]} className="-mb-1.5" />}
      </div>
    </EntryCard>
  );
}
