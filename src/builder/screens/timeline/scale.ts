/** Round figures a step apart that span the values and 0: about `wanted` of them. */
export function ticksFor(values: number[], wanted: number): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (most - least) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((factor) => factor * power >= rough)! * power;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Moves places apart until they are `gap` from each other and none is past `limit`. They keep their order. */
export function spread(places: number[], gap: number, limit: number): number[] {
  const order = places.map((place, index) => ({ place, index })).toSorted((a, b) => a.place - b.place);
  const result = [...places];
  let previous = -Infinity;
  for (const [rank, { place, index }] of order.entries()) {
    previous = Math.min(Math.max(place, previous + gap), limit - (order.length - 1 - rank) * gap);
    result[index] = previous;
  }
  return result;
}
