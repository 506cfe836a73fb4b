import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_PAST } from '#documents/campaign-past.ts';
import { newBrowser } from '#testing/browser.ts';

const browser = newBrowser();
afterAll(() => browser.close());
const { caseOf } = await import('#gm/review/case.ts');
const { flagsOf } = await import('#gm/review/flags.ts');
const { moveGear } = await import('#systems/gear/moves.ts');
const { takenBack } = await import('./accept.ts');
const { awards, purseShares, awardFrom } = await import('./awards.ts');
const { AWARD_IMPORT } = await import('./importing.ts');

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8'));
const [record, awarded] = [sample('award-record'), sample('awarded')];
const mara = { ...awarded, gear: awarded.gear.slice(0, 2), ledger: undefined, homebrew: undefined };
const edited = (recipe) => produce(awarded, (draft) => void recipe(draft));

beforeAll(async () => {
  await awards.ready();
  awards.add(record, 'job');
});

function reviewed(latest, { approved = mara, id = 'mara', ...more } = {}) {
  const review = {
    desk: 'the-rim',
    latest: { at: 9, character: latest },
    approved: { at: 5, character: approved },
    ...more,
  };
  const one = caseOf({ id, review }, undefined, NO_PAST);
  const alarms = flagsOf(one).flatMap(({ tone, text }) => (tone === 'neutral' ? [] : text));
  return {
    ...one,
    alarms,
    states: one.awards.map(({ state }) => state),
    said: one.awards.flatMap(({ differences }) => differences),
  };
}

test('an award as it was given needs no word, its homebrew no allowing, and is no edit', () => {
  const one = reviewed(awarded);
  expect(one).toMatchObject({ states: ['matches'], alarms: [], trusted: [], homebrew: [], changes: { rewrites: [] } });
  expect(one.sheet.legal).toBe(true);
});

test('it still matches once part is used up or stored, beside a gift of the same kind', () => {
  const { rules } = reviewed(awarded);
  const before = edited((draft) => draft.gear.push({ id: 'frag-grenade', level: 1, paid: 0, status: 'gone' }));
  const used = produce(before, (draft) => {
    moveGear(rules, draft, 3, 1, 'gone');
    moveGear(rules, draft, 3, 1, 'stored');
  });
  expect(reviewed(used, { approved: before })).toMatchObject({ states: ['matches'], alarms: [] });
});

test('an approved award does not vouch for a gift that looks like it', () => {
  const more = edited((draft) => draft.gear.push({ id: 'heavy-pistol', quality: 5, paid: 0 }));
  expect(reviewed(more, { approved: awarded }).alarms).toEqual(['Heavy Pistol +5: paid 0 CR']);
});

test('approving one free improvement does not approve the next', () => {
  const improved = (cut) => edited((draft) => (draft.gear.find(({ award }) => award).improvements = { cut }));
  const isApproved = (cut) => reviewed(improved(cut), { approved: improved(1) }).awards[0].isApproved;
  expect([isApproved(1), isApproved(2)]).toEqual([true, false]);
});

test('the character’s own modifier is expected', () => {
  const learner = (experience) =>
    edited((draft) => {
      draft.advantages = [{ id: 'learning' }];
      draft.ledger[0].experience = experience;
    });
  expect([33, 36].flatMap((experience) => reviewed(learner(experience)).states)).toEqual(['matches', 'altered']);
});

test.each([
  ['altered', (draft) => (draft.ledger[0].credits = 5000), 'Credits: 5,000 on the sheet, 500 awarded'],
  ['altered', (draft) => (draft.ledger[0].experience = 31), 'Experience: 31 on the sheet, 30 awarded'],
  ['altered', (draft) => delete draft.ledger[0].kind, 'not logged as a game'],
  ['altered', (draft) => (draft.gear[2].quality = 15), 'not awarded: Heavy Pistol +15'],
  ['altered', (draft) => (draft.gear[2].id = 'light-pistol'), 'not awarded: Light Pistol +5'],
  ['altered', (draft) => (draft.gear[2].maker = 'komacorp'), 'is now made by'],
  ['altered', (draft) => (draft.gear[3].quantity = 5), 'not awarded: 2 × Frag'],
  ['altered', (draft) => (draft.homebrew[0].entries[0].price = 9000), 'Rope has other figures'],
  ['twice', (draft) => draft.ledger.push({ ...draft.ledger[0] }), 'in the log 2 times'],
  [
    'unknown',
    (draft) => [...draft.ledger, ...draft.gear.slice(2)].forEach((one) => (one.award = 'made-up/1')),
    '30 XP, 500 CR',
  ],
  ['short', (draft) => draft.gear.splice(3, 1), 'not on the sheet: 3 × Frag'],
])('%s stands out with what differs, until it is approved: %#', (state, recipe, difference) => {
  const latest = edited(recipe);
  const one = reviewed(latest);
  expect(one.states[0]).toBe(state);
  expect(one.said.join('\n')).toContain(difference);
  expect(one.alarms[0]).toContain('The Vega job');
  expect(reviewed(latest, { approved: latest }).alarms.join()).not.toContain('The Vega job');
});

test('what is sound in an altered award still needs no word', () => {
  const { trusted } = reviewed(edited((draft) => (draft.gear[2].quality = 15)));
  expect(trusted.map(({ text }) => text)).toEqual(['Heavy Pistol +15: paid 0 CR']);
});

test('a share allows its own homebrew, and not the rest of the award’s', () => {
  const ixa = produce({ ...mara, id: 'ixa', name: 'Ixa', homebrew: awarded.homebrew }, (draft) => {
    draft.gear.push({ id: 'vega.rope' }, { id: 'frag-grenade', paid: 0, award: `${record.award.id}/2` });
  });
  expect(reviewed(ixa, { id: 'ixa' }).homebrew.map(({ entry }) => entry.id)).toEqual(['vega.rope']);
});

test('a line of no quantity is not the award’s', () => {
  const one = reviewed(edited((draft) => draft.gear.push({ ...draft.gear[2], id: 'light-pistol', quantity: 0 })));
  expect(one.states).toEqual(['altered']);
  expect(one.trusted).toHaveLength(1);
});

test('a share is its character’s under any review, and nobody else’s', () => {
  expect(reviewed({ ...awarded, id: 'phone' }, { id: 'new', heldFor: 'mara' }).states).toEqual(['matches']);
  expect(reviewed({ ...awarded, name: 'Renamed' }, { id: 'new' }).states).toEqual(['matches']);
  expect(reviewed({ ...awarded, name: 'Friend' }, { id: 'new', heldFor: 'mara' }).states).toEqual(['anothers']);
  expect(reviewed(awarded, { id: 'new', distinctFrom: ['mara'] }).states).toEqual(['anothers']);
  const ixa = reviewed({ ...awarded, id: 'ixa', name: 'Ixa' }, { id: 'ixa' });
  expect([ixa.states, ixa.said[0]]).toEqual([['anothers'], 'It is Mara Voss’s share']);
});

test('one that is not taken up is mentioned, to its own characters only', () => {
  expect(flagsOf(reviewed(mara)).map(({ text }) => text)).toContain('1 award not taken up yet');
  expect(reviewed({ ...mara, id: 'oru', name: 'Oru' }, { id: 'oru' }).states).toEqual([]);
});

test('a withdrawn award stands out even if approved before, frees its loot, and giving it back is no edit', () => {
  expect([purseShares('the book').length, awardFrom('ambush').id]).toEqual([1, 'job']);
  awards.change('job', (draft) => (draft.withdrawnAt = 7));
  const one = reviewed(awarded, { approved: awarded });
  expect(one.alarms).toContain('Award “The Vega job”: withdrawn by you');
  expect(reviewed(takenBack(one.rules, awarded, record.award), { approved: awarded })).toMatchObject({
    states: [],
    alarms: [],
  });
  expect([purseShares('the book'), awardFrom('ambush')]).toEqual([[], undefined]);
  awards.change('job', (draft) => delete draft.withdrawnAt);
});

test('two versions in backups are told apart, and keeping both gives nothing twice', () => {
  const version = (data, updatedAt) => ({ name: 'Job', data, updatedAt });
  const two = AWARD_IMPORT.compare(version({ ...record, withdrawnAt: 7 }, 7), version(record, 1));
  expect([two.changes(), two.age.newer]).toEqual([['The award: withdrawn → given'], 'here']);
  const copy = AWARD_IMPORT.setApart(record);
  expect(copy.award.id).not.toBe(record.award.id);
  expect(copy.withdrawnAt).toBeGreaterThan(0);
});
