import type { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber, oneOf } from '#core/rules/format.ts';
import { valueAt } from '#core/rules/homebrew-shape.ts';

type Keys = readonly PropertyKey[];

const QUOTE_LENGTH = 40;

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'a group of fields in { }',
  record: 'a group of fields in { }',
};

/** A file's own text, short, and without the control characters that a terminal would obey. */
function quoted(text: string): string {
  const shown = text.slice(0, QUOTE_LENGTH).replaceAll(/\p{C}/gu, '\uFFFD');
  return `“${shown}${text.length > QUOTE_LENGTH ? '…' : ''}”`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** “attack” in “abilities” in entry 2 of “levels”: the keys as the file spells them, so that a search finds them. */
function fieldName(keys: Keys): string {
  return keys.reduce<string>((outer, step) => {
    if (typeof step === 'number') return `entry ${step + 1} of ${outer}`;
    return quoted(String(step)) + (outer && ` in ${outer}`);
  }, '');
}

function found(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (typeof value === 'number') return Number.isFinite(value) ? `the number ${value}` : 'not a usable number';
  if (typeof value === 'boolean') return String(value);
  if (value === undefined) return 'missing';
  if (value === null) return 'empty (null)';
  return Array.isArray(value) ? 'a list' : 'a group of fields';
}

function complaint(issue: z.core.$ZodIssue, value: unknown): string {
  const insteadOf = (expected: string): string => `should be ${expected}, but it is ${found(value)}`;
  // A schema that knows better than the kind of fault, as each pattern does, has words of its own: "should be…".
  if (issue.message) return `${issue.message}, but it is ${found(value)}`;
  switch (issue.code) {
    case 'invalid_type':
      return insteadOf(TYPE_WORDS[issue.expected] ?? 'something else');
    case 'invalid_value':
      return insteadOf(oneOf(issue.values.map((one) => (typeof one === 'string' ? quoted(one) : String(one)))));
    case 'too_small': {
      const least = Number(issue.minimum);
      if (typeof value === 'number') return insteadOf(`at least ${formatNumber(least)}`);
      return Array.isArray(value) ? `needs at least ${counted(least, 'entry', 'entries')}` : 'should not be empty';
    }
    case 'too_big': {
      const most = formatNumber(Number(issue.maximum));
      if (typeof value === 'string')
        return `is ${formatNumber(value.length)} characters long, and the limit is ${most}`;
      if (Array.isArray(value)) return `has ${formatNumber(value.length)} entries, and the limit is ${most}`;
      return insteadOf(`at most ${most}`);
    }
    case 'invalid_key':
      return `has a name that ${complaint(issue.issues[0]!, issue.path.at(-1))}`;
    default:
      return `cannot be ${found(value)}`;
  }
}

function describeFieldFault(data: unknown, issues: z.core.$ZodIssue[]): string {
  // Zod reports a huge number against its own safe range first, and against ours after.
  const first = issues[0]!;
  const issue = issues.findLast(({ code, path }) => code === first.code && path.join() === first.path.join())!;
  const name = fieldName(issue.path);
  const subject =
    typeof issue.path.at(-1) === 'string' ? `The field ${name}` : name.charAt(0).toUpperCase() + name.slice(1) || 'It';
  const others = new Set(issues.map(({ path }) => path.join())).size - 1;
  const more =
    others > 0 ? ` ${formatNumber(others)} more ${others === 1 ? 'field needs' : 'fields need'} fixing.` : '';
  return `${subject} ${complaint(issue, valueAt(data, issue.path))}.${more}`;
}

/** The schema's copy of the data, or what is wrong with it in words. A custom issue is a whole explanation. */
export function parseBy<Data>(schema: z.ZodType<Data>, data: unknown): { data: Data } | { unreadable: string } {
  // Only the schema's own words are wanted, and none of Zod's.
  const parsed = schema.safeParse(data, { error: () => '' });
  if (parsed.success) return { data: parsed.data };
  const { issues } = parsed.error;
  return { unreadable: issues.find(({ code }) => code === 'custom')?.message || describeFieldFault(data, issues) };
}

/** For a schema that changes no value: the data itself, since a copy would reorder its keys. */
export function checkBy<Data>(schema: z.ZodType<Data>, data: unknown): { data: Data } | { unreadable: string } {
  const reading = parseBy(schema, data);
  return 'data' in reading ? { data: data as Data } : reading;
}

/** The limits that hold under unknown keys too, where the schema does not look. */
export function shapeFault(value: unknown, path: Keys): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length >= LIMITS.nesting) {
    return `The field ${fieldName(path.slice(0, 1))} is nested more than ${LIMITS.nesting} deep, which is the limit.`;
  }
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  if (keys.length > LIMITS.listEntries) {
    const where = fieldName(path) || 'the file';
    return `There are ${formatNumber(keys.length)} entries in ${where}, and the limit is ${formatNumber(LIMITS.listEntries)}.`;
  }
  for (const key of keys) {
    const fault = shapeFault((value as Record<string, unknown>)[key], [...path, key]);
    if (fault) return fault;
  }
  return undefined;
}
