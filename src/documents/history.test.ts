import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replacingWith, edited } from '#core/advice/edit.ts';
import { writeCharacter } from './exchange/write-character.ts';
import { anyCharacter, check } from '#testing/arbitraries.ts';
import { afterEdit, NO_HISTORY, travel } from './history.ts';

function editor(character) {
  const state = { character, history: NO_HISTORY };
  return {
    state,
    edit: (label, recipe, merge) => {
      state.history = afterEdit(state.history, { label, character: state.character }, merge);
      state.character = edited(state.character, recipe);
    },
    go: (way) => {
      const step = travel(state.history, way, state.character);
      if (step) Object.assign(state, { character: step.character, history: step.history });
      return step?.label;
    },
  };
}

test('any run of edits, undos and redos passes through the exact files', () => {
  const moves = fc.array(fc.oneof(anyCharacter, fc.constant('undo'), fc.constant('redo')), { maxLength: 14 });
  check(
    fc.property(anyCharacter, moves, (first, run) => {
      const { state, edit, go } = editor(first);
      let files = [writeCharacter(first)];
      let at = 0;
      for (const move of run) {
        if (typeof move === 'string') {
          go(move);
          at = Math.max(0, Math.min(files.length - 1, at + (move === 'undo' ? -1 : 1)));
        } else {
          edit('Edit', replacingWith(move));
          files = [...files.slice(0, ++at), writeCharacter(state.character)];
        }
        expect(writeCharacter(state.character)).toBe(files[at]);
      }
    }),
  );
});

test('typing is one edit, until something else is done', () => {
  const { state, edit, go } = editor({});
  for (const name of ['M', 'Ma', 'Mara']) edit('Change the name', (draft) => (draft.name = name), 'name');
  edit('Change the player', (draft) => (draft.player = 'A'), 'player');
  expect([go('undo'), state.character]).toEqual(['Change the player', { name: 'Mara' }]);
  edit('Change the name', (draft) => (draft.name = 'Maral'), 'name');
  expect(go('redo')).toBeUndefined();
  expect([go('undo'), state.character]).toEqual(['Change the name', { name: 'Mara' }]);
  expect([go('undo'), state.character]).toEqual(['Change the name', {}]);
  expect(go('undo')).toBeUndefined();
});
