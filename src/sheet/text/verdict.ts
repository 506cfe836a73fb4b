import type { Problem, Sheet } from '#core/engine/sheet.ts';
import { allOf, counted, formatPage } from '#core/rules/format.ts';

export const SEVERITY_NAMES = { error: 'Error', todo: 'To do', hint: 'Hint' } as const;

/** "2 errors and 1 to-do"; empty for a legal character. */
export function faultCount({ problems }: Sheet): string {
  const count = (wanted: Problem['severity'], noun: string): string[] => {
    const found = problems.filter(({ severity }) => severity === wanted).length;
    return found > 0 ? [counted(found, noun)] : [];
  };
  return allOf([...count('error', 'error'), ...count('todo', 'to-do')]);
}

/** A message with where to look it up: "... (level 2, p. 7, ruling R11)". */
export function cited(message: string, { level, page, ruling }: Pick<Problem, 'level' | 'page' | 'ruling'>): string {
  const places = [level !== undefined && `level ${level}`, page && formatPage(page), ruling && `ruling ${ruling}`];
  return places.some(Boolean) ? `${message} (${places.filter(Boolean).join(', ')})` : message;
}

/** Whether the character is legal, every problem from the gravest down, and what only the GM can vouch for. */
export function verdict(sheet: Sheet): string[] {
  const problems = Object.entries(SEVERITY_NAMES).flatMap(([severity, name]) =>
    sheet.problems.filter((one) => one.severity === severity).map((one) => `  ${name}: ${cited(one.message, one)}`),
  );
  return [
    sheet.legal ? 'Legal.' : `Not legal: ${faultCount(sheet)}.`,
    ...problems,
    ...sheet.trusted.map((one) => `  On trust: ${cited(one.text, one)}`),
  ];
}
