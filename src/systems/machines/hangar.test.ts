import { expect, test } from 'vitest';
import dock from '#documents/samples/v1-hangar.json' with { type: 'json' };
import { standingAlone } from '#systems/machines/standing-alone.ts';
import { statBlock } from '#sheet/text/stat-block.ts';
import { errorsOf, example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { outlineOf } from '#sheet/model/outline.ts';

test('the frozen hangar is legal without a race or class, and its stat block is of its machines', () => {
  const sheet = derive(rules, dock);
  expect([sheet.standalone.id, sheet.legal]).toEqual(['hangar', true]);
  expect(new Set(statBlock(outlineOf(rules, dock)).map((line) => line.split(',')[0]))).toEqual(
    new Set(['Long Errand', 'Porter']),
  );
});

test('a hangar cannot spend more than its funds', () => {
  const { problems } = derive(rules, { ...dock, hangar: { credits: 1000, techPoints: 100 } });
  expect(problems).toContainEqual(expect.objectContaining({ code: 'overspent', subject: 'credits', step: 'hangar' }));
});

test('a hangar last edited under older rules says what has changed', () => {
  const changes = (rulesVersion) =>
    derive(rules, { ...dock, rulesVersion }).problems.filter(({ code }) => code === 'rules-changed');
  expect(changes(1)).toMatchObject([{ step: 'hangar', message: expect.stringMatching(/Recirculator.*vectored/) }]);
  expect(changes(rules.version)).toEqual([]);
});

test('a person gets neither funds nor a pardon from the key', () => {
  const sheet = derive(
    rules,
    example({ hangar: dock.hangar, ships: dock.ships, levels: [{ abilities: { attack: 140 } }] }),
  );
  expect(errorsOf(sheet)).toEqual(expect.arrayContaining(['quarter-max attack', 'overspent credits']));
});

test('a ship that is copied out keeps its owner’s figures, and has the funds for itself', () => {
  const ship = { ...dock.ships[0], frame: 'carrier', liftTraded: 0, pilot: { owner: true } };
  const owner = example({ ships: [ship], levels: [{ abilities: { piloting: 60, defence: 40 } }] });
  const sheet = derive(rules, owner);
  const alone = derive(rules, standingAlone(rules, owner, sheet, sheet.machines[0]));
  const totals = ({ machines }) => machines[0].headlines.map(({ value }) => value.total);
  expect(totals(alone)).toEqual(totals(sheet));
  expect(alone.budgets.credits).toMatchObject({ total: sheet.machines[0].price.total, left: 0 });
});
