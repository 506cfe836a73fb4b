import type { ReactElement } from 'react';
import { newPick } from '#core/character/edits.ts';
import type { Options } from '#core/character/schema.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { EntryCard } from '#builder/screens/kit/picker/entry-card.tsx';
import { PickCard, type PickCardProps } from '#builder/screens/kit/picker/pick-card.tsx';

function everyHost(rules: Rules): Options[] {
  return entriesOf(rules, 'cybernetic')
    .filter(({ piece }) => piece)
    .flatMap(({ id, options }) => {
      const sides = options?.side?.from;
      if (!Array.isArray(sides)) return [{ host: id }];
      return sides.map((side): Options => (side === options?.side?.default ? { host: id } : { host: id, side }));
    });
}

/** Wetware or inbuilt weaponry. A new one starts on the first piece that has room for it. */
export function FittingCard({ picker, entry }: PickCardProps): ReactElement {
  const rules = useRules();
  const offers = everyHost(rules)
    .map((options) => ({ options, offer: picker.offer(entry, newPick(entry.id, gradeCount(entry), options)) }))
    .filter(({ offer }) => offer.needs.every(({ met }) => met));
  const host = offers.find(({ offer }) => !offer.upgrades) ?? offers[0];
  if (host || picker.takenOf(entry).length > 0)
    return <PickCard picker={picker} entry={entry} options={host?.options} wide />;
  return (
    <EntryCard picker={picker} entry={entry} wide>
      <Notice tone="hint" compact>
        It needs a host: fit one of the pieces above first. Grade 0 will do.
      </Notice>
    </EntryCard>
  );
}
