import type { ReactElement } from 'react';
import { oneLine, signed } from '#core/rules/format.ts';
import { conditionText } from '#play/condition-text.ts';
import { type Mark, systemsWith } from '#play/hooks.ts';
import { lifeState, outOfAction } from '#play/life.ts';
import { conditionsOf, type Fighter } from '#play/standing.ts';
import { Badge } from '#ui/badge.tsx';

/** What ails a fighter, the worst first. */
export function marksOf(fighter: Fighter): Mark[] {
  const marks = conditionsOf(fighter).map((one): Mark => ({
    text: [oneLine(one.name), !!one.amount && signed(one.amount), one.fire].filter(Boolean).join(' '),
    title: conditionText(fighter, one),
    tone: one.state ? 'bad' : 'warn',
  }));
  const down: Mark[] =
    lifeState(fighter) === 'alive' && !fighter.sheet.inert ? [] : [{ text: outOfAction(fighter)!.label, tone: 'bad' }];
  if (down.length === 0) marks.push(...systemsWith(fighter, 'marks').flatMap((system) => system.marks(fighter)));
  return [...down, ...marks.toSorted((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'))];
}

/** A badge for each, up to `most`, and one for the rest. */
export function Marks({ marks, most = Infinity }: { marks: Mark[]; most?: number }): ReactElement {
  const rest = marks
    .slice(most)
    .map(({ text }) => text)
    .join(', ');
  return (
    <>
      {marks.slice(0, most).map(({ text, title, tone }, index) => (
        <Badge key={index} tone={tone} title={[text, title].filter(Boolean).join(': ')} className="min-w-0 py-0!">
          <span className="truncate">{text}</span>
        </Badge>
      ))}
      {rest && (
        <Badge tone="warn" title={rest} className="relative py-0!">
          +{marks.length - most}
          <span className="sr-only">: {rest}</span>
        </Badge>
      )}
    </>
  );
}
