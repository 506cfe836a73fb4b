import { readFileSync } from 'node:fs';
import { freeze, produce } from 'immer';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { rulesUnder } from '#core/rules/campaign.ts';
import { readBackupOrCharacter } from '#documents/exchange/backup-reader.ts';
import { findItemEntry } from '#systems/gear/items.ts';
import { sellGear } from '#systems/gear/moves.ts';
import { gearOffers } from '#systems/gear/offers.ts';
import { book } from '#testing/rules.ts';
import { accepted, takenBack } from './accept.ts';
import { claimsOn } from './claims.ts';
import { readAwardRecord } from './record.ts';

const text = (name) => readFileSync(`src/documents/samples/v1-${name}`, 'utf8');
const sample = (name) => freeze(JSON.parse(text(`${name}.json`)), true);
const [award, awarded] = [sample('award'), sample('awarded')];
const [share, ixas] = award.shares;
const mara = freeze({ ...awarded, gear: awarded.gear.slice(0, 2), ledger: undefined, homebrew: undefined });
const rules = rulesUnder(book, undefined, award.homebrew);
const read = (contents) => readBackupOrCharacter(new Blob([contents]));

test('a share goes into the log and gear, costs nothing, and can be given back without a trace', () => {
  expect(accepted(rules, mara, award, share)).toEqual(awarded);
  const [before, after] = [mara, awarded].map((one) => derive(rules, one));
  expect(after.budgets.credits.left - before.budgets.credits.left).toBe(500);
  expect(after.legal).toBe(true);
  expect(takenBack(rules, awarded, award)).toEqual(mara);
  expect(accepted(rules, mara, award, ixas).homebrew).toBeUndefined();
});

test('only a game takes the character’s own modifier', () => {
  const learner = { ...mara, advantages: [{ id: 'learning' }] };
  expect(accepted(rules, learner, award, share).ledger[0]).toMatchObject({ kind: 'game', experience: 33 });
  const [entry] = accepted(rules, learner, { ...award, isGame: false }, share).ledger;
  expect([entry.kind, entry.experience]).toEqual([undefined, 30]);
});

test('a second time adds nothing: not another share, nor after a sale, nor without the log’s entry', () => {
  const sold = produce(awarded, (draft) => {
    for (const line of derive(rules, awarded).gear.slice(2)) sellGear(rules, draft, line, line.quantity, 10);
  });
  for (const one of [awarded, sold, { ...awarded, ledger: [] }]) {
    for (const any of award.shares) expect(accepted(rules, one, award, any)).toBe(one);
  }
});

test('a later gift does not join an award’s stack', () => {
  const { recipe } = gearOffers(rules, awarded).buy(findItemEntry(rules, 'frag-grenade'), { paid: 0 });
  expect(produce(awarded, recipe).gear).toHaveLength(awarded.gear.length + 1);
});

test('each share finds its characters: by id, as a copy, or by name', () => {
  const ids = (...people) => claimsOn(award, people).map(({ characters }) => characters.map(({ id }) => id));
  const copy = { ...mara, id: 'copy', copiedFrom: 'mara' };
  expect(ids({ id: 'x', name: 'Oru' }, { id: 'y' })).toEqual([[], []]);
  expect(ids({ id: 'z', name: ' ixa' }, copy, { ...mara, name: 'Renamed' })).toEqual([['copy', 'mara'], ['z']]);
  expect(ids(copy, mara)).toEqual([['mara', 'copy'], []]);
  expect(ids(mara, { ...awarded, id: 'other', name: 'Ixa' })).toEqual([['other', 'mara'], []]);
});

test('the frozen file, link and record open, and so does a link that a chat has wrapped', async () => {
  const link = text('award-link.txt').trim();
  const wrapped = `Loot!\n> ${link.replaceAll('_', '\\_').replaceAll(/.{70}/g, '$&\r\n> ')}`;
  for (const contents of [text('award.json'), `\uFEFF${text('award.json').replaceAll('\n', '\r\n')}`, link, wrapped]) {
    expect(await read(contents)).toEqual({ arrivals: [], leftOut: [], awards: [award] });
  }
  expect(readAwardRecord(sample('award-record')).data.award).toEqual(award);
  expect((await read(link.slice(0, -30))).unreadable).toContain('cut short');
});

test.each([
  [{ version: 2 }, /newer version/],
  [{ shares: [] }, /damaged.*at least one share/],
  [{ shares: [share, share] }, /damaged.*key of their own/],
  [{ shares: [{ ...share, credits: -5 }] }, /damaged.*credits/],
  [{ shares: [{ ...share, items: [{ id: 'heavy-pistol', quantity: 'two' }] }] }, /damaged.*quantity/],
  [{ date: '01/02/2027' }, /damaged.*such as 2027-01-31/],
  [{ id: undefined }, /damaged.*id/],
])('a bad award is refused with the reason: %#', async (change, why) => {
  expect(await read(JSON.stringify({ ...award, ...change }))).toEqual({ unreadable: expect.stringMatching(why) });
});
