import type { StoredDocument } from './database.ts';

/** What the roster paints, saved beside the character so that it needs no rules, engine or schema. */
export interface CharacterSummary {
  name: string;
  /** Such as "Anlayis Cyborg". */
  line: string;
  level?: number;
  /** The name of its race's emblem. */
  icon?: string;
  /** Left out, with `todos`, when the character could not be checked. */
  errors?: number;
  todos?: number;
  /** The rules that it was checked under. */
  rulesVersion?: number;
}

function text(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function count(value: unknown): number | undefined {
  return Number.isInteger(value) ? Number(value) : undefined;
}

/** Trusts nothing in the record, so that a damaged one cannot break the list that it is in. */
export function summaryIn(record: StoredDocument): CharacterSummary {
  const { name, line, level, icon, errors, todos, rulesVersion }: Record<string, unknown> = { ...record.summary };
  return {
    name: text(name),
    line: text(line),
    level: count(level),
    icon: text(icon) || undefined,
    errors: count(errors),
    todos: count(todos),
    rulesVersion: count(rulesVersion),
  };
}
