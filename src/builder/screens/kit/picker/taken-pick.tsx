import type { ReactElement } from 'react';
import type { Options } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { describeOffer } from '#core/engine/describe/effects.ts';
import { pickName } from '#core/engine/describe/options.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { EffectList } from '#builder/screens/kit/effect-list.tsx';
import { PickOptions } from '#builder/screens/kit/pick-options.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { GradeRow } from './grade-row.tsx';
import type { Picker, Taken } from './use-picker.ts';

interface TakenPickProps {
  picker: Picker;
  entry: Entry;
  taken: Taken;
}

const LOCK_WORDS: Record<string, string> = { 'too-many': 'already taken', prerequisite: 'not open to you yet' };

/** What a pick does for this character. A later purchase that joined an earlier one reads as the entry does. */
export function useEffectsOf(entry: Entry, { pick, path }: Taken): string[] {
  const rules = useRules();
  const { sheet } = useViewedLevel();
  const trait = sheet.traits.find((one) => one.id === entry.id && one.path.join() === path.join());
  const isDecided = Object.entries(entry.options ?? {}).every(([key, { optional }]) => optional ?? pick.options?.[key]);
  return trait && isDecided ? trait.effects : describeOffer(rules, sheet, entry, pick);
}

/** One pick on its entry's card: its grade, its options, what it does, and what is wrong with it. */
export function TakenPick({ picker, entry, taken }: TakenPickProps): ReactElement {
  const rules = useRules();
  const { pick, path } = taken;
  const effects = useEffectsOf(entry, taken);
  const name = pickName(rules, entry, pick.grade ?? 1, pick.options ?? {});

  // Only what a choice itself brings about locks it.
  function lockOf(options: Options): string | undefined {
    const standing = picker.offer(entry, { ...pick, options: {} }, path).locks.map(({ code }) => code);
    const locks = picker.offer(entry, { ...pick, options }, path).locks;
    return locks.map(({ code }) => (standing.includes(code) ? undefined : LOCK_WORDS[code])).find(Boolean);
  }

  return (
    <div role="group" aria-label={`Your ${name}`} className="space-y-2 rounded-lg bg-raised p-2.5" {...placeOf(path)}>
      {gradeCount(entry) > 1 && <GradeRow picker={picker} entry={entry} taken={taken} />}
      <PickOptions entry={entry} path={path} lockOf={lockOf} />
      <ProblemsAt path={path} />
      <div className="flex items-center justify-between gap-3">
        {effects.length > 0 ? <EffectList effects={effects} /> : <p className="text-xs text-good">Taken</p>}
        <OfferButton size="sm" aria-label={`Remove ${name}`} option={picker.removing(entry, path)}>
          Remove
        </OfferButton>
      </div>
    </div>
  );
}
