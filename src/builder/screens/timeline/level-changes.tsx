import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { briefly, changesBetween, POINTS_LEFT } from '#core/advice/changes.ts';
import { ChangeList } from '#sheet/screens/change-list.tsx';
import type { Sheet } from '#core/engine/sheet.ts';
import { useRules } from '#documents/screens/use-rules.ts';

const MOST_NAMED = 5;

/** What a level changed, in a line that opens to every number before and after. */
export function LevelChanges({ before, after }: { before: Sheet; after: Sheet }): ReactElement | undefined {
  const rules = useRules();
  const [open, setOpen] = useState(false);
  // Experience comes from play, not from the level.
  const changes = changesBetween(rules, before, after).filter(
    ({ id, group }) => id !== 'experience' && group !== POINTS_LEFT,
  );
  if (changes.length === 0) return undefined;
  const phrases = briefly(changes).map((phrase) => phrase.replaceAll(' ', '\u00A0'));
  return (
    <details className="group/changes border-t pt-2" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex gap-1.5 rounded-md py-1 text-xs">
        <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open/changes:rotate-90" />
        <span>
          <span className="mr-1 text-muted">What changed</span> {phrases.slice(0, MOST_NAMED).join(' · ')}
          {phrases.length > MOST_NAMED && <span className="text-accent"> and&nbsp;more</span>}
        </span>
      </summary>
      {open && (
        <div className="pt-2 pl-5.5 text-[0.8125rem]">
          <ChangeList changes={changes} />
        </div>
      )}
    </details>
  );
}
