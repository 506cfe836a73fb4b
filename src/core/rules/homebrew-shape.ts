import type { z } from 'zod';
import type { System } from '#core/system.ts';
import { formatNumber } from './format.ts';
import type { Extending } from './schema/added.ts';
import { isFlag } from './schema/effects.ts';
import { HOMEBREW_LIMITS, homebrewKindsOf, type HomebrewEntry, type HomebrewKind } from './schema/homebrew.ts';

export type FieldPath = (string | number)[];

/** `says` reads after the name of the field at `way`: "is missing". */
export interface EntryFault {
  way: FieldPath;
  says: string;
}

export function isHomebrewKind(systems: Extending, kind: unknown): kind is HomebrewKind {
  return typeof kind === 'string' && Object.hasOwn(homebrewKindsOf(systems), kind);
}

export function valueAt(data: unknown, way: readonly PropertyKey[]): unknown {
  return way.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], data);
}

const NOT_KNOWN = 'is not one that the app knows';

function complaint(issue: z.core.$ZodIssue, value: unknown): string {
  if (issue.code === 'unrecognized_keys') return 'has a part that this version of the app does not know';
  if (value === undefined || value === null || value === '') return 'is missing';
  if (issue.code === 'too_small') {
    if (Array.isArray(value) && value.length === 0) return 'is missing';
    return Array.isArray(value) ? `needs at least ${issue.minimum}` : `should be at least ${issue.minimum}`;
  }
  if (issue.code === 'invalid_format') return issue.message;
  if (issue.code !== 'invalid_type') return NOT_KNOWN;
  const words: Record<string, string> = { string: 'text', array: 'a list', boolean: 'yes or no' };
  return `should be ${['number', 'int'].includes(issue.expected) ? 'a whole number' : (words[issue.expected] ?? 'a group of fields')}`;
}

function faultsIn(entry: unknown, issues: z.core.$ZodIssue[], outer: FieldPath): EntryFault[] {
  return issues.flatMap((issue) => {
    const way = [...outer, ...(issue.path as FieldPath)];
    // Zod's only upper limit is that of a safe number. Ours are lower, and `overLimits` names them.
    if (issue.code === 'too_big') return [];
    if (issue.code !== 'invalid_union') return { way, says: complaint(issue, valueAt(entry, way)) };
    // Of the shapes that it could have, the one meant is the one with the fewest keys to spare, then the fewest faults.
    const distance = (found: z.core.$ZodIssue[]): number =>
      found.reduce((sum, one) => sum + (one.code === 'unrecognized_keys' ? 10 * one.keys.length : 1), 0);
    return faultsIn(entry, issue.errors.toSorted((a, b) => distance(a) - distance(b))[0]!, way);
  });
}

function excess(value: unknown, way: FieldPath): string | undefined {
  const { letters, items, ranges } = HOMEBREW_LIMITS;
  const under = <T>(limits: Record<string, T> & { other: T }): T =>
    limits[way.findLast((step) => Object.hasOwn(limits, step)) ?? 'other']!;
  if (typeof value === 'string') {
    if (value.trim() === '') return 'is missing';
    return value.length > under(letters) ? `should be at most ${formatNumber(under(letters))} letters long` : undefined;
  }
  if (typeof value === 'number') {
    const [least, most] = under(ranges);
    if (value < least || value > most) return `should be from ${formatNumber(least)} to ${formatNumber(most)}`;
    return Number.isInteger(value) || way.at(-1) === 'multiply' ? undefined : 'should be a whole number';
  }
  const most = way.length === 1 ? under(items) : items.other;
  return Object.keys(value ?? {}).length > most ? `should have at most ${most} parts` : undefined;
}

function overLimits(value: unknown, way: FieldPath): EntryFault[] {
  // Every object answers to this key, so a pick would seem to have made a choice for it.
  const says = way.at(-1) === 'constructor' ? 'needs another name' : excess(value, way);
  if (says) return [{ way, says }];
  if (typeof value !== 'object' || value === null) return [];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return parts.flatMap(([step, part]) => overLimits(part, [...way, step]));
}

/** An entry's own faults, whatever rules it joins. `entry` is there if it has its kind's shape, even over a limit. */
export function readEntry(systems: System[], raw: { kind: string }): { entry?: HomebrewEntry; faults: EntryFault[] } {
  if (!isHomebrewKind(systems, raw.kind))
    return { faults: [{ way: [], says: 'is of a kind that this version cannot add' }] };
  const { data, error } = homebrewKindsOf(systems)[raw.kind].safeParse(raw);
  const effects = (data && 'effects' in data && data.effects) || [];
  const strange = effects.flatMap((effect, index) =>
    effect.kind === 'flag' && !isFlag(systems, effect.flag) ? { way: ['effects', index, 'flag'], says: NOT_KNOWN } : [],
  );
  return {
    entry: strange.length > 0 ? undefined : data,
    faults: [...faultsIn(raw, error?.issues ?? [], []), ...strange, ...overLimits(raw, [])],
  };
}
