import type { ReactElement } from 'react';
import { briefly, changesBetween } from '#core/advice/changes.ts';
import { atLevel } from '#core/character/at-level.ts';
import { inUnits } from '#core/engine/budgets.ts';
import type { BudgetId } from '#core/engine/sheet.ts';
import { bookRules } from '#documents/rules.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';

/** What a later level gives before anything is bought on it. */
export function LevelGains(): ReactElement {
  const rules = useRules();
  const { index, level, choices } = useViewedLevel();
  const before = atLevel(bookRules, useCharacter(), index - 1);
  const [was, is] = [sheetOf(before), sheetOf({ ...before, levels: [...before.levels!, { class: choices.class }] })];
  const points = (Object.keys(is.budgets) as BudgetId[])
    .map((id) => ({ id, gain: is.budgets[id].total - was.budgets[id].total }))
    .filter(({ gain }) => gain > 0);
  return (
    <section aria-label={`What level ${level} gives`} className="panel space-y-1.5 border-accent/50 px-3.5 py-3">
      <div className="flex flex-wrap items-center gap-1.5">
        <h2 className="eyebrow mr-1.5 text-accent">Level {level} gives</h2>
        {points.map(({ id, gain }) => (
          <Badge key={id} tone="accent">
            {inUnits(rules, id, gain)}
          </Badge>
        ))}
      </div>
      <p className="text-[0.8125rem] text-muted">{briefly(changesBetween(rules, was, is)).join(' · ')}</p>
    </section>
  );
}
