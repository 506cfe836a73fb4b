import type { Character, Level, Options, Path, Pick } from './schema.ts';

// Changes to a draft of the file. Each leaves no empty list, default or stray key behind, so that adding something
// and removing it again gives the same file.

type Node = Record<string | number, unknown>;

export function readAt<T>(character: Character, path: Path): T | undefined {
  return path.reduce<unknown>((node, key) => (node as Node | undefined)?.[key], character) as T | undefined;
}

function isEmpty(value: unknown): boolean {
  if (typeof value !== 'object') return value === undefined || value === '';
  // Object.keys is slow on a draft.
  return (Array.isArray(value) ? value : Reflect.ownKeys(value ?? {})).length === 0;
}

function write(node: Node, [key, ...rest]: Path, value: unknown): void {
  if (key === undefined) return;
  if (rest.length > 0) {
    if (node[key] === undefined && isEmpty(value)) return;
    node[key] ??= typeof rest[0] === 'number' ? [] : {};
    write(node[key] as Node, rest, value);
    // An empty level is still a level.
    if (isEmpty(node[key]) && !Array.isArray(node)) delete node[key];
  } else if (Array.isArray(node) && value === undefined) {
    node.splice(Number(key), 1);
  } else if (isEmpty(value) && !Array.isArray(node)) {
    delete node[key];
  } else {
    node[key] = value;
  }
}

/** Sets any part of the file. `undefined` removes it, from a list too. */
export function writeAt(draft: Character, path: Path, value: unknown): void {
  write(draft, path, value);
}

export function appendAt(draft: Character, listPath: Path, value: unknown): void {
  // As a whole list, so that a blank first member is kept.
  writeAt(draft, listPath, [...(readAt<unknown[]>(draft, listPath) ?? []), value]);
}

/** Adds a name to a list, or takes it out. */
export function toggleAt(draft: Character, listPath: Path, name: string): void {
  const names = readAt<string[]>(draft, listPath) ?? [];
  writeAt(draft, listPath, names.includes(name) ? names.filter((one) => one !== name) : [...names, name]);
}

export function newPick(id: string, grade = 1, options: Options = {}): Pick {
  return { id, ...(grade === 1 ? {} : { grade }), ...(isEmpty(options) ? {} : { options }) };
}

export function setGrade(draft: Character, pickPath: Path, grade: number): void {
  writeAt(draft, [...pickPath, 'grade'], grade === 1 ? undefined : grade);
}

export function setPoints(draft: Character, levelIndex: number, ability: string, points: number): void {
  writeAt(draft, ['levels', levelIndex, 'abilities', ability], points === 0 ? undefined : points);
}

/** Goes up a level, taking up the next planned one if there is one. */
export function raiseLevel(draft: Character, fresh: Level = {}): void {
  if (!draft.levels?.length) draft.levels = [{}];
  draft.levels.push(draft.plannedLevels?.[0] ?? fresh);
  writeAt(draft, ['plannedLevels', 0], undefined);
}

/** Goes down a level. Its picks are kept as a planned level. */
export function lowerLevel(draft: Character): void {
  if ((draft.levels?.length ?? 0) < 2) return;
  const level = draft.levels!.pop()!;
  if (!isEmpty(level) || draft.plannedLevels?.length) draft.plannedLevels = [level, ...(draft.plannedLevels ?? [])];
}
