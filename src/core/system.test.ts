import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SYSTEMS } from '#systems/registry.ts';

/** A name as lower-case words, however it is written: `heritageSwap`, `GENE_POINTS`, `sci-fi-additions`. */
const inWords = (text) => text.replaceAll(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();

const declared = SYSTEMS.flatMap(({ id, schema }) => [id, ...Object.keys({ ...schema?.file, ...schema?.level })]);
const ALSO = ['gene', 'cyber', 'implant', 'fitting', 'starship', 'sci fi'];
/** The book's own word for what DP buy besides abilities. The core may say it, but not use it as an id. */
const ONLY_AS_ID = 'training';
const names = [...declared, ...ALSO]
  .map((name) => inWords(name).replace(/s$/, ''))
  .filter((name) => name !== ONLY_AS_ID);
const NAMING = new RegExp(`\\b(${names.join('|')})s?\\b|'${ONLY_AS_ID}'|#systems/`, 'g');

/** The same words in another sense: an array's method, the technological abilities, and whom a special quality harms. */
const HOMONYMS = /\.splice\(|Combat, technology and training|'nobody', 'machines'/g;

function namesIn(text) {
  return inWords(text.replaceAll(HOMONYMS, '')).match(NAMING) ?? [];
}

test('the core names no system, in its paths, code or comments', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const found = files.flatMap((file) =>
    namesIn(`${file} ${readFileSync(path.join(import.meta.dirname, file), 'utf8')}`).map((name) => `${file}: ${name}`),
  );
  expect(files).toContain('system.ts');
  expect(found).toEqual([]);
});

test.each(['level.heritageSwap', 'GEAR_BUDGETS', '// Ships come last.', "'gene-points'", "list === 'training'"])(
  'it would notice %s',
  (text) => expect(namesIn(text)).not.toEqual([]),
);
