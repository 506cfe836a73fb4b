import type { ReactElement } from 'react';
import { newPick } from '#core/character/edits.ts';
import { placeOf } from '#ui/reveal.ts';
import { choiceName } from '#core/engine/describe/options.ts';
import { choicesFor } from '#core/engine/picks/options.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { type ChipOffer, ChipRow } from '#builder/screens/kit/picker/chip-row.tsx';
import { EntryCard } from '#builder/screens/kit/picker/entry-card.tsx';
import { priceText } from '#builder/screens/kit/picker/offer-text.ts';
import { OwnedBadges, type PickCardProps } from '#builder/screens/kit/picker/pick-card.tsx';
import { TakenPick } from '#builder/screens/kit/picker/taken-pick.tsx';
import { useTaking } from '#builder/screens/kit/preview/pointing.ts';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';

/** Training in a class of weapon: a chip for each. One that is already trained offers its next specialization. */
export function WeaponClassCard({ picker, entry }: PickCardProps): ReactElement {
  const { offering } = useTaking();
  const rules = useRules();
  const { traits } = useViewedLevel().sheet;
  const [key, option] = Object.entries(entry.options ?? {})[0]!;
  const choices = choicesFor(rules, option, {}) ?? [];
  const taken = picker.takenOf(entry);
  const undecided = taken.filter(({ pick }) => !choices.includes(String(pick.options?.[key])));

  const rows = choices.map((choice) => {
    const label = choiceName(rules, option, choice);
    const pick = newPick(entry.id, 1, { [key]: choice });
    const isTrained = traits.some(({ id, detail }) => id === entry.id && detail?.split(',')[0] === label);
    return {
      label,
      pick,
      isTrained,
      offer: picker.offer(entry, pick),
      here: taken.filter((one) => one.pick.options?.[key] === choice),
    };
  });
  const chips = rows.map(({ label, pick, isTrained, offer, here }): ChipOffer => {
    const last = here.at(-1);
    if (!last) {
      return {
        label,
        offer,
        goal: picker.goal(pick),
        detail: (isTrained ? 'specialize, ' : '') + priceText(rules, picker, offer),
        option: picker.adding(entry, pick),
      };
    }
    const price = priceText(rules, picker, picker.offer(entry, last.pick, last.path));
    const detail = here.length > 1 ? `${here.length} × ${price}` : price;
    return { label, offer, detail, state: 'chosen', option: picker.removing(entry, last.path) };
  });
  const again = rows.filter(({ here, offer }) => here.length > 0 && offer.locks.length === 0);

  return (
    <EntryCard picker={picker} entry={entry} wide>
      <OwnedBadges picker={picker} entry={entry} />
      <ChipRow label={entry.name} chips={chips} />
      {again.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {again.map(({ label, pick, offer }) => (
            <Button key={label} size="sm" {...offering(picker.adding(entry, pick))}>
              Specialize in {label} · {priceText(rules, picker, offer)}
            </Button>
          ))}
        </div>
      )}
      {taken.map((one) =>
        undecided.includes(one) ? (
          <TakenPick key={one.path.join()} picker={picker} entry={entry} taken={one} />
        ) : (
          <div key={one.path.join()} className="empty:hidden" {...placeOf(one.path)}>
            <ProblemsAt path={one.path} />
          </div>
        ),
      )}
    </EntryCard>
  );
}
