/** A browser may deny its storage, and throws at any touch of it. */
export function ifAllowed<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
