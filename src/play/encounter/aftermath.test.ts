import { expect, test } from 'vitest';
import { apply } from '#play/apply.ts';
import { play } from '#play/fighter-commands.ts';
import { beast, fighterOf, thug } from '#testing/creatures.ts';
import { everyoneIn, lootOf, preparedCopy } from './aftermath.ts';
import { cast } from './cast.ts';
import { encounterSchema } from './encounter.ts';
import { blankEncounter } from './filing.ts';
import { stages } from './stages.ts';
import { encounterTable } from './table.ts';

const table = encounterTable(({ creature }) => fighterOf(creature));
let clock = 0;
const after = (encounter, ...orders) =>
  orders.reduce((now, order) => apply(table, now, { ...order, id: `c${(clock += 1)}`, at: clock, seed: 1 }), encounter);

const robber = { ...thug, loot: { credits: 20, items: [{ id: 'light-pistol' }] } };
const prepared = after(
  blankEncounter('rim', 'Ambush'),
  cast.join([
    { name: 'Thug', side: 'opponents', creature: robber, count: 2 },
    { name: 'Beast', side: 'opponents', creature: beast, hidden: true },
    { name: 'Guide', side: 'party', creature: robber },
  ]),
  stages.describe('notes', 'At the dock.'),
);
const [first, , lurker] = prepared.fighters.map(({ id }) => id);

test('the loot is that of every foe, and no ally’s', () => {
  expect(lootOf(prepared.fighters)).toEqual({ credits: 40, items: [{ id: 'light-pistol', quantity: 2 }] });
});

test('a fight is run again as it was prepared, with those who joined later and without the party', () => {
  const ended = after(
    prepared,
    stages.start([{ name: 'Ada', side: 'party', from: 'review', creature: thug }]),
    cast.reveal(lurker),
    { ...play.loseLife(30), fighter: lurker },
    cast.remove(first),
    cast.join([{ name: 'Late', side: 'opponents', creature: thug }]),
    stages.end(),
  );
  expect(everyoneIn(ended)).toHaveLength(6);
  const { fighters, ...rest } = encounterSchema.parse(preparedCopy(ended, 'Again'));
  expect(rest).toEqual({
    version: 4,
    campaign: 'rim',
    name: 'Again',
    notes: 'At the dock.',
    stage: 'prepared',
    round: 1,
  });
  expect(fighters).toEqual([...prepared.fighters, expect.objectContaining({ name: 'Late' })]);
});
