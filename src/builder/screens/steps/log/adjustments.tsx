import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Adjustment } from '#core/character/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { placeOf } from '#ui/reveal.ts';
import { levelsOf } from '#core/engine/walk.ts';
import { counted, signed } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { AdjustmentDialog } from './adjustment-dialog.tsx';
import { RowButtons } from './row-buttons.tsx';

export function Adjustments(): ReactElement {
  const rules = useRules();
  const { levels } = useSheet();
  const [open, setOpen] = useState<{ saved?: Adjustment; levelIndex: number }>();
  const character = useCharacter();
  const planned = character.plannedLevels?.flatMap(({ adjustments = [] }) => adjustments).length;
  const rows = levelsOf(character).flatMap(({ adjustments = [] }, levelIndex) =>
    adjustments.map((saved, index) => ({
      saved,
      levelIndex,
      name: `${signed(saved.amount)} ${valueName(rules, saved.target)}`,
      level: levels[levelIndex]!.level,
      path: ['levels', levelIndex, 'adjustments', index],
    })),
  );
  return (
    <Section
      title="GM’s adjustments"
      note={
        <>
          A wound, a gift of DP, a house rule: any number can be changed, with a reason. <Citation ruling="R43" />
        </>
      }
    >
      <div tabIndex={-1} className="space-y-2.5 outline-none">
        <Button
          aria-haspopup="dialog"
          className="max-sm:w-full"
          onClick={() => setOpen({ levelIndex: levels.length - 1 })}
        >
          <Plus /> Add an adjustment
        </Button>
        {rows.length > 0 && (
          <ul className="panel divide-y">
            {rows.map(({ saved, levelIndex, name, level, path }) => (
              <li key={saved.uid} className="flex items-center gap-3 py-2 pr-1.5 pl-3.5" {...placeOf(path)}>
                <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
                  <p className="flex flex-wrap items-center gap-x-2">
                    <b className="font-semibold">{name}</b> <Badge>From level {level}</Badge>
                  </p>
                  <p className="text-muted">{saved.reason || 'No reason given.'}</p>
                  <ProblemsAt path={path} />
                </div>
                <RowButtons name={name} uid={saved.uid} onEdit={() => setOpen({ saved, levelIndex })} />
              </li>
            ))}
          </ul>
        )}
        {!!planned && (
          <Notice tone="hint" compact>
            {counted(planned, 'adjustment is', 'adjustments are')} on a planned level, and will count once you level up
            to it.
          </Notice>
        )}
      </div>
      {open && <AdjustmentDialog {...open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
