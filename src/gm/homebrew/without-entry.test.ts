import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withHomebrew } from '#core/rules/homebrew.ts';
import { book } from '#testing/rules.ts';
import { putBack, takeOut } from './without-entry.ts';

const entry = (kind, id, effects) => ({ kind, id: `vega.${id}`, name: id, summary: 'Made up.', effects });
const bonus = { add: 5, to: 'defence' };
const trait = entry('trait', 'quick', [bonus]);
const pack = { id: 'vega', entries: [trait, entry('race', 'vegan', [{ grant: trait.id }, bonus])] };
const without = produce(pack, (draft) => takeOut(draft, trait));

test('a race outlives its trait, with all its other effects', () => {
  expect(withHomebrew(book, [without]).entries.get('vega.vegan').effects).toEqual([{ kind: 'add', ...bonus }]);
});

test('Undo gives the trait back to the race, but takes back no later edit', () => {
  const undone = (now) => produce(now, (draft) => putBack(draft, trait, pack, without));
  expect(undone(without)).toEqual(pack);
  const renamed = produce(without, (draft) => void (draft.entries[0].name = 'Vegan'));
  expect(undone(renamed).entries).toEqual([trait, renamed.entries[0]]);
});
