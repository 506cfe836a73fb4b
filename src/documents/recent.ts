/** Remembers what `make` gave for the keys last asked about. A WeakMap would hold it for every version that Undo keeps. */
export function recent<Key, Value>(most: number): (key: Key, make: () => Value) => Value {
  const known = new Map<Key, Value>();
  return (key, make) => {
    const value = known.get(key) ?? make();
    known.delete(key);
    known.set(key, value);
    if (known.size > most) known.delete(known.keys().next().value!);
    return value;
  };
}
