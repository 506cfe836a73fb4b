import type { ReactElement, ReactNode } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { type StatLines, statLinesOf } from '#systems/creatures/stat-lines.ts';
import { Badge } from '#ui/badge.tsx';

interface StatBlockProps {
  rules: Rules;
  creature: Creature;
  /** In a fight: its figures as they stand, in place of those that were typed. */
  live?: ReactNode;
  /** Buttons, under the rest. */
  children?: ReactNode;
}

/** All of a creature but its name, which is the heading of whatever holds this. */
export function StatBlock({ rules, creature, ...more }: StatBlockProps): ReactElement {
  const { summary, notes, tags } = creature;
  return <LinesBlock lines={statLinesOf(rules, creature)} {...{ summary, notes, tags }} {...more} />;
}

interface LinesBlockProps
  extends Pick<StatBlockProps, 'live' | 'children'>, Pick<Creature, 'summary' | 'notes' | 'tags'> {
  lines: StatLines;
  /** Above its figures. */
  picture?: ReactNode;
}

export function LinesBlock({
  lines,
  summary,
  notes,
  tags = [],
  picture,
  live,
  children,
}: LinesBlockProps): ReactElement {
  const { heading, figures, attacks, rest } = lines;
  return (
    <div className="@container min-w-0 space-y-3 wrap-break-word">
      <div className="space-y-1">
        <p className="flex flex-wrap items-center gap-1.5 text-xs font-medium text-accent">
          {heading}
          {tags.map((tag, index) => (
            <Badge key={index} className="wrap-anywhere">
              {tag}
            </Badge>
          ))}
        </p>
        {summary && <p className="text-muted">{summary}</p>}
      </div>
      {picture}
      {live ?? (
        <dl className="grid grid-cols-3 gap-1.5 text-center @sm:grid-cols-6">
          {figures.map(({ label, text }) => (
            <div key={label} className="rounded-lg bg-raised px-1 py-1.5">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-display text-lg/6 font-semibold tabular-nums">{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <ul aria-label="Attacks" className="divide-y border-y empty:hidden">
        {attacks.map(({ label, attack, initiative, text }, index) => (
          <li key={index} className="py-1.5">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3">
              <b className="min-w-0 font-semibold">{label}</b>
              <span className="text-xs text-muted tabular-nums">
                Attack <b className="text-sm font-semibold text-ink">{attack}</b> · Initiative{' '}
                <b className="text-sm font-semibold text-ink">{initiative}</b>
              </span>
            </p>
            <p className="text-[0.8125rem] text-muted">{text}</p>
          </li>
        ))}
      </ul>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 text-[0.8125rem]">
        {rest.map(({ label, text }) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {notes && <p className="text-[0.8125rem] whitespace-pre-line">{notes}</p>}
      {children}
    </div>
  );
}
