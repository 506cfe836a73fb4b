interface Splice {
  from: number;
  to: number;
  text: string;
}

function spliceOf(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from += 1;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from, to: before.length - tail, text: after.slice(from, after.length - tail) };
}

/** Makes the edit from `before` to `after` in `now`, which another tab may have typed in. Where they cross, both stay. */
export function retyped(now: string, before: string, after: string): string {
  if (now === before || now === after) return after;
  const [mine, theirs] = [spliceOf(before, after), spliceOf(before, now)];
  const shift = now.length - before.length;
  const put = (from: number, to: number): string => now.slice(0, from) + mine.text + now.slice(to);
  if (mine.from >= theirs.to) return put(mine.from + shift, mine.to + shift);
  if (mine.to <= theirs.from) return put(mine.from, mine.to);
  return put(theirs.to + shift, theirs.to + shift);
}
