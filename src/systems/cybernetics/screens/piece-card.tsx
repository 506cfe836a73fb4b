import type { ReactElement } from 'react';
import { newPick } from '#core/character/edits.ts';
import type { Options } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { pickName } from '#core/engine/describe/options.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { EffectList } from '#builder/screens/kit/effect-list.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { EntryCard } from '#builder/screens/kit/picker/entry-card.tsx';
import { GradeRow } from '#builder/screens/kit/picker/grade-row.tsx';
import type { PickCardProps } from '#builder/screens/kit/picker/pick-card.tsx';
import { useEffectsOf } from '#builder/screens/kit/picker/taken-pick.tsx';
import type { Taken } from '#builder/screens/kit/picker/use-picker.ts';
import { useTaking } from '#builder/screens/kit/preview/pointing.ts';

function Fitted({ picker, entry, taken }: PickCardProps & { taken: Taken }): ReactElement {
  const { offering } = useTaking();
  const rules = useRules();
  const { pick, path } = taken;
  const effects = useEffectsOf(entry, taken);
  return (
    <div className="space-y-1" {...placeOf(path)}>
      <ProblemsAt path={path} />
      <div className="flex items-center justify-between gap-3">
        <EffectList effects={pick.grade === 0 ? ['Grade 0: a plain replacement that changes no number'] : effects} />
        <Button
          size="sm"
          className="ml-auto"
          aria-label={`Remove ${pickName(rules, entry, pick.grade ?? 1, pick.options ?? {})}`}
          {...offering(picker.removing(entry, path))}
        >
          Remove
        </Button>
      </div>
    </div>
  );
}

/** One arm, or the one piece of its kind. */
function Piece({ picker, entry, side }: PickCardProps & { side?: string }): ReactElement {
  const { offering } = useTaking();
  const usual = entry.options?.side?.default;
  const options: Options = side === undefined || side === usual ? {} : { side };
  const sides: unknown[] = Array.isArray(entry.options?.side?.from) ? entry.options.side.from : [];
  const sideOf = ({ pick }: Taken): unknown => (sides.includes(pick.options?.side) ? pick.options?.side : usual);
  const here = picker.takenOf(entry).filter((taken) => sideOf(taken) === side);
  const plain = newPick(entry.id, 0, options);
  const label = side ? `${entry.name}, ${side}` : entry.name;
  const offersPlain =
    here.length === 0 && entry.kind === 'cybernetic' && entry.piece && picker.offer(entry, plain).locks.length === 0;
  return (
    <div className="space-y-2">
      {side && <p className="eyebrow">{titleOf(side)}</p>}
      <GradeRow picker={picker} entry={entry} taken={here.at(-1)} options={options} label={label} />
      {offersPlain && (
        <button
          type="button"
          aria-label={`Fit a plain ${label}, grade 0`}
          className="link min-h-6 text-xs text-muted decoration-line-strong"
          {...offering(picker.adding(entry, plain))}
        >
          Or fit a plain replacement (grade 0, free)
        </button>
      )}
      {here.map((taken) => (
        <Fitted key={taken.path.join()} picker={picker} entry={entry} taken={taken} />
      ))}
    </div>
  );
}

/** An implant with its grades in a row: one row a side for arms and hands. */
export function PieceCard({ picker, entry }: PickCardProps): ReactElement {
  const sides = entry.options?.side?.from;
  return (
    <EntryCard picker={picker} entry={entry} wide>
      {Array.isArray(sides) ? (
        sides.map((side) => <Piece key={side} picker={picker} entry={entry} side={String(side)} />)
      ) : (
        <Piece picker={picker} entry={entry} />
      )}
    </EntryCard>
  );
}
