import { example } from './examples.ts';

/** A Scientist, with 75 tech points a level, credits to spare and Technomancy on. */
export function technomancer(level, techniques, { module = {}, ...choices } = {}) {
  return example({
    class: { id: 'scientist' },
    levels: Array.from({ length: level }, () => ({})),
    ledger: [{ credits: 100_000 }],
    modules: { technomancy: { on: true, techniques, ...module } },
    ...choices,
  });
}
