/** localStorage throws when it is full or blocked. The answer is then undefined. */
export function ifAllowed<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** Unchecked. Undefined if it is missing or damaged. */
export function readLocal(key: string): unknown {
  return ifAllowed((): unknown => JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined);
}

/** `undefined` removes it. Returns whether storage took it. */
export function writeLocal(key: string, value: object | undefined): boolean {
  function write(): true {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  }
  return ifAllowed(write) ?? false;
}
