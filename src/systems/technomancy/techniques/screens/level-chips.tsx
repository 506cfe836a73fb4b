import { type ReactElement, useId, useState } from 'react';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { appending, type Edit, writing } from '#core/advice/edit.ts';
import { formatCredits } from '#core/rules/format.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Held } from '#systems/technomancy/techniques/held.ts';
import { levelOffer } from '#systems/technomancy/techniques/offers.ts';
import type { Learnt, Technique } from '#systems/technomancy/techniques/schema.ts';
import { numeral } from '#systems/technomancy/techniques/stats.ts';

export interface TechniqueProps {
  technique: Technique;
  /** Nothing until it is learnt. */
  held: Held | undefined;
}

/** Pressing the chosen level again gives the technique up. Under them is why the focused one, or the first, is locked. */
export function LevelChips({ technique, held }: TechniqueProps): ReactElement {
  const [focused, setFocused] = useState<number>();
  const [id, user] = [useId(), useTechnomancer()];
  const { name } = technique;
  function editFor(label: string, learnt: Learnt, isChosen: boolean): Edit {
    if (!held) return appending(`Learn ${name} ${label}`, pathTo('techniques'), learnt);
    return isChosen
      ? writing(`Remove ${name}`, held.path, undefined)
      : writing(`Change ${name} to ${label}`, held.path, learnt);
  }
  const chips = technique.levels.map((_, index) => {
    const [level, label] = [index + 1, numeral(index + 1)];
    const offer = levelOffer(user, technique, held, level);
    const isChosen = held !== undefined && (held.learnt.level ?? 1) === level;
    return { ...offer, level, label, isChosen, option: editFor(label, offer.learnt, isChosen) };
  });
  const locked = chips.filter(({ locks }) => locks.length > 0);
  const explained = locked.find(({ level }) => level === focused) ?? locked[0];
  return (
    <div className="space-y-2">
      <div
        role="group"
        aria-label={`${name}, level`}
        className="grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-1.5"
      >
        {chips.map((chip) => (
          <Chip
            key={chip.label}
            state={chip.isChosen ? 'chosen' : locked.includes(chip) ? 'locked' : 'open'}
            detail={
              <>
                {chip.techPoints} TP{' '}
                {chip.credits > 0 && <span className="block text-[0.625rem]">{formatCredits(chip.credits)}</span>}
              </>
            }
            aria-describedby={chip === explained ? id : undefined}
            option={chip.option}
            onFocusCapture={() => setFocused(chip.level)}
            className="flex flex-col px-0.5!"
          >
            {chip.label}
          </Chip>
        ))}
      </div>
      <Locks id={id} locks={explained?.locks ?? []} />
      <PreviewButton
        name={name}
        options={chips.filter(({ isChosen }) => !isChosen).map(({ option }) => option)}
        className="-my-1"
      />
    </div>
  );
}
