import type { Fault } from './sheet.ts';

export function isError({ severity }: Fault): boolean {
  return severity === 'error';
}

/** An error or a to-do: what keeps a character from being legal. */
export function isBlocking({ severity }: Fault): boolean {
  return severity !== 'hint';
}

export function countProblems(problems: Fault[]): { errors: number; todos: number } {
  const errors = problems.filter(isError).length;
  return { errors, todos: problems.filter(isBlocking).length - errors };
}
