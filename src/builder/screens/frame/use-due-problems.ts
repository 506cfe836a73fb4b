import { useState } from 'react';
import { whereToMend } from '#builder/screens/advice/where-to-mend.ts';
import { isError } from '#core/engine/severity.ts';
import type { Problem } from '#core/engine/sheet.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';

/** The problems worth raising now. A new character is not scolded about steps that the player has yet to see. */
export function useDueProblems(step: string): Problem[] {
  const rules = useRules();
  const sheet = useSheet();
  const { problems, race, class: ownClass } = sheet;
  const [isNew] = useState(!race || !ownClass);
  const [visited, setVisited] = useState([step]);
  if (!visited.includes(step)) setVisited([...visited, step]);
  return problems.filter(
    (problem) => !isNew || isError(problem) || visited.includes(whereToMend(rules, sheet, problem).step),
  );
}
