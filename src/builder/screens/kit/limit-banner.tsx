import { type ReactElement, useMemo } from 'react';
import { setPoints } from '#core/character/edits.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { Term } from '#sheet/screens/term.tsx';
import { abilityOffers } from '#core/engine/offers.ts';
import type { LevelBudgetId } from '#core/engine/sheet.ts';
import { atEndOf } from '#core/engine/walk.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { useEdit, useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { useLimitNotice } from '#ui/use-limit-notice.tsx';
import { useViewedLevel } from './viewed-level.ts';
import { ProblemsAt, useHasError } from './problems-at.tsx';

interface LimitBannerProps {
  /** A stat's id. */
  limit: string;
  budget: LevelBudgetId;
}

/** The limit that a step's picks are held against, and its points, which can be bought right here. */
export function LimitBanner({ limit, budget }: LimitBannerProps): ReactElement {
  const edit = useEdit();
  const rules = useRules();
  const character = useCharacter();
  const { index, sheet } = useViewedLevel();
  const { onLimit, notice } = useLimitNotice();
  const potential = rules.primaries.find(({ buys }) => buys === budget)!;
  const offer = useMemo(
    () => abilityOffers(atEndOf(rules, character, index)).get(potential.id)!,
    [rules, character, index, potential],
  );
  const value = sheet.values[limit]!;
  const path = ['levels', index, 'abilities', potential.id];
  const isBroken = useHasError(path);
  const terms = value.lines.map(
    ({ label, amount }, at) => `${at === 0 ? '=' : amount < 0 ? '−' : '+'} ${label} ${Math.abs(amount)}`,
  );
  const label = `${valueName(rules, budget)} bought`;
  if (offer.closed && offer.points === 0) return <Notice tone="hint">{offer.limit}</Notice>;
  return (
    <div className="panel space-y-2 px-3.5 py-3">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="flex flex-wrap items-baseline gap-x-2.5">
          <span className="eyebrow">
            <Term id={limit} />
          </span>
          <span className="font-display text-2xl font-semibold">
            <Explained value={value} />
          </span>
          <span className="text-muted">{terms.join(' ')}</span>
        </p>
        <div className="flex items-center justify-between gap-3 max-sm:w-full">
          <p className="leading-tight sm:text-right">
            <span className="block font-medium">{label}</span>
            <span className="text-xs text-muted">
              <Explained value={offer.cost} /> DP each
              {offer.dp > 0 && `, ${formatNumber(offer.dp)} so far`}
            </span>
          </p>
          <Stepper
            label={label}
            value={offer.points}
            max={offer.most}
            maxReason={offer.limit}
            onLimit={onLimit}
            invalid={isBroken}
            onChange={(points) =>
              edit(`Buy ${potential.name}`, (draft) => setPoints(draft, index, potential.id, points), {
                merge: path.join(),
              })
            }
          />
        </div>
      </div>
      {notice}
      <ProblemsAt path={path} />
    </div>
  );
}
