import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { worstFirst } from '#sheet/text/verdict.ts';
import type { WizardStep } from './step.ts';
import type { Problem } from '#core/engine/sheet.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Fixes, problemKeys } from '#builder/screens/advice/fixes.tsx';
import { stepLink } from '#ui/links.ts';
import { ProblemLine } from '#sheet/screens/problem-lines.tsx';
import { reveal } from '#ui/reveal.ts';
import { whereToMend } from '#builder/screens/advice/where-to-mend.ts';
import { mayHaveFixes } from '#core/advice/fixes/may-have-fixes.ts';

const URGENT = 3;

interface ProblemListProps {
  problems: Problem[];
  /** The wizard's, where they are at hand. */
  steps?: Pick<WizardStep, 'id' | 'name'>[];
  onGo?: () => void;
}

/** The open character's problems, each with its fixes and a link to its place in the wizard. */
export function ProblemList({ problems, steps = [], onGo }: ProblemListProps): ReactElement {
  const { id } = useCharacter();
  const rules = useRules();
  const sheet = useSheet();
  const hasLevels = sheet.levels.length > 1;
  const sorted = worstFirst(problems);
  const keys = problemKeys(sorted);
  return (
    <ul className="space-y-3">
      {sorted.map((problem, index) => {
        const { level } = problem;
        const { step, path, address, name } = whereToMend(rules, sheet, problem);
        const link = (
          <Link
            href={stepLink(id, step, address ?? (hasLevels ? level : undefined))}
            className="rounded-xs py-1 text-accent hover:underline"
            onClick={() => {
              reveal(path);
              onGo?.();
            }}
          >
            Go to {name ?? [...steps, ...rules.packs].find((one) => one.id === step)?.name ?? titleOf(step)}
            {hasLevels && level !== undefined && `, level ${level}`}
          </Link>
        );
        return (
          <ProblemLine key={keys[index]} problem={problem} place={link}>
            {mayHaveFixes(rules, problem) && <Fixes problem={problem} isUrgent={index < URGENT} />}
          </ProblemLine>
        );
      })}
    </ul>
  );
}
