import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { forPlayers } from '#core/rules/schema/homebrew.ts';
import { newBrowser } from '#testing/browser.ts';
import { thug } from '#testing/creatures.ts';

const sample = (name) => JSON.parse(readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8'));
const pack = sample('creature-pack');
const rim = { ...sample('campaign'), packs: [] };
const SECRETS = /creatures|Tunnel maw|Crazed miner|Thug/;

let browser;
beforeEach(() => void (browser = newBrowser()));
afterEach(() => browser.close());

async function gm() {
  const tab = await browser.newTab(async () => ({
    ...(await import('./in-packs.ts')),
    ...(await import('#gm/homebrew/packs.ts')),
    ...(await import('#gm/homebrew/importing.ts')),
    ...(await import('#documents/own-campaigns.ts')),
    ...(await import('#documents/shelf.ts')),
    ...(await import('#documents/rules.ts')),
    ...(await import('#documents/arrivals.ts')),
  }));
  await tab.shelfReady;
  tab.changeOnShelf('campaign', rim);
  tab.setGm(rim.id, true);
  tab.changePack(pack);
  const names = () => tab.creaturesOn(tab.shelf().packs).map(({ creature }) => creature.name);
  return { ...tab, names, campaign: () => tab.shelf().campaigns[0], held: () => tab.shelf().packs[0] };
}

test('a pack’s creatures stay out of its campaign, however it changes', async () => {
  const tab = await gm();
  tab.offerPack(tab.campaign(), tab.held(), true);
  const offered = tab.campaign();
  expect(JSON.stringify(offered)).not.toMatch(SECRETS);
  tab.putCreature(pack, thug);
  expect(tab.campaign()).toEqual(offered);
  tab.changePack(pack, (draft) => (draft.name = 'Deeper'));
  expect(tab.campaign().packs[0]).toMatchObject({ name: 'Deeper', entries: pack.entries });
  expect(JSON.stringify(tab.campaign())).not.toMatch(SECRETS);
  expect(tab.names()).toEqual(['Tunnel maw', 'Crazed miner', 'Thug']);
});

test('a character who uses the pack carries its weapon, and none of its creatures', async () => {
  const tab = await gm();
  const miner = { ...sample('mara-voss'), gear: [{ id: 'deep.rock-drill' }] };
  const copies = [tab.portable(miner)];
  tab.offerPack(tab.campaign(), tab.held(), true);
  copies.push(tab.portable({ ...miner, campaign: rim }));
  for (const copy of copies) {
    expect(copy.homebrew[0].entries).toEqual(pack.entries);
    expect(JSON.stringify(copy)).not.toMatch(SECRETS);
  }
});

test('a copy that was made for players does not take the GM’s creatures away', async () => {
  const tab = await gm();
  const data = { ...forPlayers(pack), revision: 9, name: 'Renamed' };
  const document = { kind: 'pack', id: pack.id, data, updatedAt: 1, summary: { name: data.name } };
  await tab.restock();
  await (await tab.storeUnlessHere({ document }, tab.PACK_IMPORT)).replace();
  await tab.restock();
  expect([tab.held().name, ...tab.names()]).toEqual(['Renamed', 'Tunnel maw', 'Crazed miner']);
});

test('saving twice keeps one, and a full pack takes changes but no more', async () => {
  const tab = await gm();
  tab.changePack(
    pack,
    (draft) => (draft.creatures = Array.from({ length: 199 }, (_, index) => ({ ...thug, id: `t${index}` }))),
  );
  expect([tab.putCreature(pack, thug), tab.putCreature(pack, { ...thug, life: 5 })]).toEqual([undefined, undefined]);
  expect(tab.putCreature(pack, { ...thug, id: 'another' })).toContain('at most 200');
  expect(tab.names()).toHaveLength(200);
});
