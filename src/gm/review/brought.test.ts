import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { allowedPacks, broughtHomebrew, keptByApproval } from './brought.ts';
import { isEarlierCopy, NO_PAST, remember } from '#documents/campaign-past.ts';

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8'));
const [ixa, campaign] = [sample('homebrewed'), sample('campaign')];
const drifter = ixa.homebrew[0].entries;
const boosted = produce(ixa, (draft) => void (draft.homebrew[0].entries[0].effects[0].add = 50));
const states = (file, under, allowed, past = NO_PAST) =>
  broughtHomebrew(file, under, allowed, past).map(({ state }) => state);
const pastAfter = (changed) => produce(NO_PAST, (draft) => remember(draft, campaign, changed));

test('the GM’s own entry needs no look, unless the file has altered it', () => {
  expect(states(ixa, campaign, [])).toEqual([]);
  expect(states(boosted, campaign, [])).toEqual(['altered']);
});

test('other homebrew counts once allowed, and only in the version that was', () => {
  expect([states(ixa, undefined, []), allowedPacks(ixa, [])]).toEqual([['new'], []]);
  expect([states(ixa, undefined, drifter), allowedPacks(ixa, drifter)]).toEqual([['allowed'], ixa.homebrew]);
  expect([states(boosted, undefined, drifter), allowedPacks(boosted, drifter)]).toEqual([['changed'], []]);
});

test('a copy from before the GM’s own change is only older, and a doctored one is not, whatever its revision', () => {
  const changed = produce(campaign, ({ packs: [pack] }) => {
    pack.revision += 1;
    pack.entries[0].effects[0].add = 20;
  });
  const backdated = produce(boosted, (draft) => void (draft.homebrew[0].revision = 0));
  expect(states(ixa, changed, [], pastAfter(changed))).toEqual(['older']);
  expect(states(backdated, changed, [], pastAfter(changed))).toEqual(['altered']);
});

test('so it is with house rules', () => {
  const changed = { ...campaign, rules: { startingLevel: 2 } };
  const doctored = { ...campaign, revision: 0, rules: { ...campaign.rules, creationPoints: 9 } };
  expect([campaign, doctored].map((copy) => isEarlierCopy(copy, changed, pastAfter(changed)))).toEqual([true, false]);
});

test('an approval keeps what the campaign gives up, as the GM wrote it', () => {
  const without = { ...campaign, packs: [] };
  const kept = keptByApproval(boosted, without, pastAfter(without));
  expect([allowedPacks(ixa, kept), allowedPacks(boosted, kept)]).toEqual([ixa.homebrew, []]);
});
