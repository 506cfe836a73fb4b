import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import rim from '#documents/samples/v1-campaign.json' with { type: 'json' };
import backup from '#documents/samples/v1-home.json' with { type: 'json' };
import mara from '#documents/samples/v1-mara-voss.json' with { type: 'json' };
import { newBrowser } from '#testing/browser.ts';

let browser;
beforeEach(() => void (browser = newBrowser()));
afterEach(() => browser.close());

async function openTab() {
  const tab = await browser.newTab(async () => ({
    ...(await import('./documents.ts')),
    ...(await import('./records.ts')),
    ...(await import('./crew.ts')),
    ...(await import('./new-npc.ts')),
    ...(await import('./retyped.ts')),
    ...(await import('#app/imports.ts')),
    ...(await import('#core/engine/dice.ts')),
    ...(await import('#documents/arrivals.ts')),
    ...(await import('#documents/rules.ts')),
    ...(await import('#documents/sheet-of.ts')),
    ...(await import('#documents/shelf.ts')),
    ...(await import('#gm/review/reviews.ts')),
    ...(await import('#gm/review/submissions.ts')),
  }));
  await Promise.all([tab.shelfReady, ...[tab.homes, tab.npcs, tab.games].map(({ ready }) => ready())]);
  return { ...tab, restore: (document) => tab.storeUnlessHere({ document }, tab.IMPORTS.get(document.kind)) };
}

async function restored() {
  const tab = await openTab();
  for (const document of backup.documents) await tab.restore(document);
  await Promise.all([tab.homes, tab.npcs, tab.games].map(({ refresh }) => refresh()));
  return tab;
}

test('the frozen sample opens whole, and lies under the book alone while its campaign is not here', async () => {
  const { homes, npcs, games, keptOn } = await restored();
  const all = [homes, npcs, games].flatMap((one) => one.all());
  for (const { id, data, summary } of backup.documents) {
    expect(all.find((one) => one.id === id)).toMatchObject({ data, name: summary.name });
  }
  expect(keptOn({ deskId: 'the book', campaigns: [] }, all)).toHaveLength(4);
  expect(keptOn({ deskId: 'the book', campaigns: [rim] }, all)).toHaveLength(0);
  expect(keptOn({ deskId: rim.id, campaigns: [rim] }, all)).toHaveLength(4);
});

test('a restore says which is newer, and what taking it would change', async () => {
  const tab = await restored();
  const [home, hound, , game] = backup.documents;
  async function compare(document, changes) {
    const clash = await tab.restore({ ...document, updatedAt: 5, data: { ...document.data, ...changes } });
    expect(clash.compare().age.newer).toBe('here');
    return clash.compare().changes();
  }
  expect(await compare(home, { notes: 'The beacon is bait.\nA storm.', purse: home.data.purse.slice(1) })).toEqual([
    'Gone from the purse: +12,000 CR Salvage',
    'Gone from the notes: The harbour master sells their flight plans.',
    'New in the notes: A storm.',
  ]);
  expect(await compare(hound, { creature: { ...hound.data.creature, life: 1 } })).toEqual(['The stat block differs.']);
  expect(await compare(game, { title: '' })).toEqual(['Title: The wreck → none']);
});

test('what is damaged or newer is refused', async () => {
  const { readHome, readNpc, readGame } = await openTab();
  const [home, hound, boss, game] = backup.documents.map(({ data }) => data);
  expect(readHome({ ...home, version: 2 }).unreadable).toMatch(/newer version/);
  expect(readNpc({ ...hound, ...boss }).unreadable).toMatch(/either/);
  expect(readGame({ ...game, date: '2026-02-30' }).unreadable).toMatch(/date/);
});

test('two tabs that begin the notes at once lose none of either', async () => {
  const tabs = [await openTab(), await openTab()];
  for (const [index, tab] of tabs.entries()) {
    tab.changeHome(rim, (draft) => (draft.notes = tab.retyped(draft.notes ?? '', '', ['One.', 'Two.'][index])));
  }
  await vi.waitFor(() => {
    for (const tab of tabs) expect(tab.homes.dataOf(rim.id).notes).toMatch(/^(One\.Two\.|Two\.One\.)$/);
  });
});

test.each([1, 3, 7])('an NPC of level %i is legal in a campaign that starts at level 3 (R146)', async (level) => {
  const tab = await openTab();
  const campaign = { ...rim, rules: { ...rim.rules, startingLevel: 3 } };
  tab.changeOnShelf('campaign', campaign);
  const rules = tab.rulesOf({ campaign });
  const rolled = tab.sheetOf(tab.portable(tab.randomNpc(rules, { level, race: 'human' }, tab.seededDice(level))));
  expect(rolled.level).toBe(level);
  expect(rolled.problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  const blank = tab.portable(tab.blankNpc(rules, level));
  expect(blank.campaign.rules.startingLevel).toBe(3);
  expect(tab.sheetOf(blank).level).toBe(level);
  expect(tab.sheetOf(blank).values.experience.total).toBe(rolled.values.experience.total);
  expect(tab.sheetOf(blank).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a crew comes from the party of the ship’s campaign, each by an id of their own', async () => {
  const tab = await openTab();
  tab.changeOnShelf('campaign', rim);
  await tab.receive({ ...mara, id: 'mara' }, rim.id);
  await tab.receive({ ...mara, id: 'ann', name: 'Ann' }, 'the book');
  const crew = () => tab.partyFor({ campaign: rim });
  expect(await crew()).toMatchObject([{ id: 'mara', name: 'Mara Voss' }]);
  expect((await (await crew())[0].built()).sheet.level).toBe(mara.levels.length);
  expect(await tab.partyFor({})).toMatchObject([{ id: 'ann' }]);
  tab.changeHome(rim, (draft) => (draft.hangar = 'dock'));
  expect(await tab.partyFor({ id: 'dock' })).toMatchObject([{ id: 'mara' }]);

  const { id } = await tab.receive({ ...mara, id: 'mara', name: 'Bo' }, rim.id);
  expect(await crew()).toHaveLength(1);
  tab.reviews.change(id, (draft) => delete draft.heldFor);
  expect(new Set((await crew()).map((one) => one.id)).size).toBe(2);
});
