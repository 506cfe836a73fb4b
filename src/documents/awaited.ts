/** Marks a promise when it is fulfilled, so that React's `use` need not suspend to find that out. */
export function awaited<Value>(promise: Promise<Value>): Promise<Value> {
  const marked: Promise<Value> = promise.then((value) => {
    void Object.assign(marked, { status: 'fulfilled', value });
    return value;
  });
  return marked;
}
