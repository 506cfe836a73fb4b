import { produce } from 'immer';
import { expect, test } from 'vitest';
import { rules } from '#testing/rules.ts';
import { attach, removeGear, setStatus, setWorn } from './gear-edits.ts';

const armed = { gear: [{ id: 'shotgun' }, { id: 'bayonet' }] };
const attached = produce(armed, (draft) => attach(rules, draft, 1, 0));

test('attaching and detaching gives the same file', () => {
  expect(attached.gear[1].attachedTo).toBe(attached.gear[0].key);
  expect(produce(attached, (draft) => attach(rules, draft, 1, undefined))).toEqual(armed);
});

test('removing either end of an attachment leaves no key behind', () => {
  expect(produce(attached, (draft) => removeGear(rules, draft, 0)).gear).toEqual([{ id: 'bayonet' }]);
  expect(produce(attached, (draft) => removeGear(rules, draft, 1)).gear).toEqual([{ id: 'shotgun' }]);
});

test('removing an inbuilt weapon unlinks its implant', () => {
  const implant = (options) => [{ cybernetics: [{ id: 'inbuilt-weaponry', options }] }];
  const character = { gear: [{ id: 'holdout', key: 'g1' }], levels: implant({ host: 'mechanical-arm', item: 'g1' }) };
  expect(produce(character, (draft) => removeGear(rules, draft, 0))).toEqual({
    levels: implant({ host: 'mechanical-arm' }),
  });
});

test('one suit is worn at a time, and never from storage', () => {
  const suits = {
    gear: [
      { id: 'jumpsuit', worn: true },
      { id: 'thinsuit', status: 'stored' },
    ],
  };
  const changed = produce(suits, (draft) => setWorn(draft, 1, true));
  expect(changed.gear).toEqual([{ id: 'jumpsuit' }, { id: 'thinsuit', worn: true }]);
  expect(produce(changed, (draft) => setStatus(draft, 1, 'stored')).gear[1]).toEqual(suits.gear[1]);
});
