import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { newBrowser } from '#testing/browser.ts';
import { thug } from '#testing/creatures.ts';

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8'));
const rim = { ...sample('campaign'), packs: [sample('creature-pack')] };
const miner = { id: 'miner', side: 'opponents', creature: { ...thug, attacks: [{ weapon: 'deep.rock-drill' }] } };

let browser;
beforeEach(() => void (browser = newBrowser()));
afterEach(() => browser.close());

test('a creature has its campaign’s homebrew, with or without a party that carries none of it', async () => {
  const tab = await browser.newTab(async () => ({
    ...(await import('./builds.ts')),
    ...(await import('#documents/shelf.ts')),
    ...(await import('#documents/rules.ts')),
  }));
  await tab.shelfReady;
  tab.changeOnShelf('campaign', rim);
  const mara = { id: 'mara', side: 'party', character: tab.portable({ ...sample('mara-voss'), campaign: rim }) };
  const minerAmong = (campaign, ...others) => tab.buildsOf({ campaign, fighters: [miner, ...others] }).get('miner');
  for (const { rules, sheet } of [minerAmong(rim.id), minerAmong(rim.id, mara)])
    expect([rules.campaign?.id, sheet.weapons[1].id]).toEqual([rim.id, 'deep.rock-drill']);
  // Once the campaign is gone, the party's copy of it is all that there is.
  expect(minerAmong('gone', mara).rules.campaign.id).toBe(rim.id);
});
