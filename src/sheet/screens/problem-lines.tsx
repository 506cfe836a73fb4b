import type { ReactElement, ReactNode } from 'react';
import type { Problem } from '#core/engine/sheet.ts';
import { SEVERITY_NAMES, worstFirst } from '#sheet/text/verdict.ts';
import { classes } from '#ui/classes.ts';
import { Citation } from './citation.tsx';

const LOOKS = {
  error: { bar: 'border-bad', text: 'text-bad' },
  todo: { bar: 'border-warn', text: 'text-warn' },
  hint: { bar: 'border-line-strong', text: 'text-muted' },
};

interface ProblemLineProps {
  problem: Problem;
  /** Where it stands. */
  place: ReactNode;
  /** They come last, so that the place's link stays put when they arrive late. */
  children?: ReactNode;
}

export function ProblemLine({ problem, place, children }: ProblemLineProps): ReactElement {
  const { bar, text } = LOOKS[problem.severity];
  return (
    <li className={classes('border-l-[3px] pl-3', bar)}>
      <p className="wrap-break-word">
        <span className={classes('font-semibold', text)}>{SEVERITY_NAMES[problem.severity]}: </span>
        {problem.message}
      </p>
      <p className="mt-0.5 flex flex-wrap items-baseline gap-x-3 gap-y-1 text-xs">
        {place}
        <Citation page={problem.page} ruling={problem.ruling} />
      </p>
      {children}
    </li>
  );
}

interface ProblemLinesProps {
  problems: Problem[];
  /** Where one stands, if that is not a level. */
  placeOf?: (problem: Problem) => ReactNode;
}

/** The problems of a character that is not ours to edit. */
export function ProblemLines({ problems, placeOf }: ProblemLinesProps): ReactElement {
  return (
    <ul className="space-y-3">
      {worstFirst(problems).map((problem, index) => (
        <ProblemLine
          key={index}
          problem={problem}
          place={
            placeOf?.(problem) ??
            (problem.level !== undefined && <span className="text-muted">Level {problem.level}</span>)
          }
        />
      ))}
    </ul>
  );
}
