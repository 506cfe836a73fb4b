import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');

function importsOf(file) {
  return [...read(file).matchAll(/^import \{([^}]*)\} from '([#.][^']*\.tsx?)'/gm)].map(([, names, from]) => ({
    names: names.split(',').map((name) => name.trim()),
    from: from.startsWith('#') ? path.join('src', from.slice(1)) : path.join(path.dirname(file), from),
  }));
}

// Given a planned level's path, these would write a level that the character has not reached.
const OF_THE_SAVED_FILE = ['edit', 'editThing', 'setAt', 'addAt', 'typeAt'];

test('nothing that a step can show on a planned level edits without the plan', () => {
  const files = readdirSync('src', { recursive: true }).map((file) => path.join('src', file));
  const reached = new Set(files.filter((file) => file.endsWith('.tsx') && read(file).includes('byLevel: true')));
  for (const file of reached) for (const { from } of importsOf(file)) reached.add(from);
  const direct = [...reached].filter((file) =>
    importsOf(file).some(({ names }) => names.some((name) => OF_THE_SAVED_FILE.includes(name))),
  );
  // It defines `setAt` and its like.
  expect(direct).toEqual([path.normalize('src/builder/screens/kit/preview/pointing.ts')]);
});
