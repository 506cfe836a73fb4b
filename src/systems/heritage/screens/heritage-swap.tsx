import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import type { Character } from '#core/character/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { placeOf } from '#ui/reveal.ts';
import type { Swap } from '#systems/heritage/heritage-swap.ts';
import { swapLocks } from '#systems/heritage/swap-offers.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';

/** Keeping this level's heritage point, or trading it (R25). */
export function HeritageSwap(): ReactElement | undefined {
  const rules = useRules();
  const character = useCharacter();
  const { index, path: levelPath, choices } = useViewedLevel();
  const chosen = choices.heritageSwap;
  if (index === 0 && !chosen) return undefined;

  const path = [...levelPath, 'heritageSwap'];
  const swaps = [
    { swap: undefined, label: 'Keep it', detail: 'for heritage' },
    {
      swap: 'tech-points' as Swap,
      label: 'Swap for technology',
      detail: `+${rules.settings.swapTechPoints} tech points`,
    },
    { swap: 'gene-point' as Swap, label: 'Swap for a gene', detail: '+1 gene point' },
  ].map((one) => ({
    ...one,
    option: {
      label: one.swap ? one.label : 'Keep the heritage point',
      recipe: (draft: Character) => writeAt(draft, path, one.swap),
    },
    locks: one.swap && one.swap !== chosen ? swapLocks(rules, character, index, one.swap) : [],
  }));
  const locked = swaps.filter(({ locks }) => locks.length > 0);
  const reasons = new Map(locked.flatMap(({ locks }) => locks.map((lock) => [lock.message, lock])));
  const nearest = locked[0]?.swap;

  return (
    <section aria-label="This level’s heritage point" className="panel space-y-2.5 p-3.5" {...placeOf(path)}>
      <h2 className="eyebrow">
        This level’s point <Citation rulings={['R25']} />
      </h2>
      <div className="grid grid-cols-3 gap-1.5">
        {swaps.map(({ swap, label, detail, locks, option }) => (
          <Chip
            key={label}
            state={swap === chosen ? 'chosen' : locks.length > 0 ? 'locked' : 'open'}
            detail={detail}
            option={option}
          >
            {label}
          </Chip>
        ))}
      </div>
      <Locks locks={[...reasons.values()]} goal={nearest && { kind: 'swap', path, swap: nearest }} />
      <PreviewButton name="a swap" options={swaps.filter(({ swap }) => swap !== chosen).map(({ option }) => option)} />
      <ProblemsAt path={path} />
    </section>
  );
}
