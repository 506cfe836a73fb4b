import { expect, test } from 'vitest';
import { preview } from '#core/advice/preview.ts';
import { example, picks, sheetWith } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';

const idleWith = (choices) =>
  sheetWith(choices).problems.flatMap(({ code, message, path }) =>
    code === 'no-effect' && path.at(-2) === 'technology' ? message : [],
  );
const dormantShield = { id: 'personal-shield', active: false };
const shipWith = (module) => ({ ships: [{ frame: 'yacht', modules: [module] }] });

test.each([
  ['a person', (technology) => ({ technology })],
  ['a robot', (technology) => ({ robots: [{ technology }] })],
  ['a ship', (technology) => shipWith({ id: 'ship-tech-array', technology })],
])('on %s, upgrades to a dormant shield and a second shield draw hints', (_, holding) => {
  const upgrades = picks('shield-capacitor', 'shield-capacitor', 'shield-projector', 'shield-projector');
  expect(idleWith(holding([dormantShield, ...upgrades.slice(1, 3)]))).toEqual([
    'Shield Capacitor does nothing while the Personal Shield is dormant, but still takes its tech points.',
    'Shield Projector does nothing while the Personal Shield is dormant, but still takes its tech points and power.',
  ]);
  expect(idleWith(holding([...picks('personal-shield'), ...upgrades]))).toEqual([]);
  expect(idleWith(holding(picks('personal-shield', 'personal-shield')))).toEqual([
    'A second Personal Shield adds nothing.',
  ]);
});

test('an upgrade to a dormant shield previews no shield, and says why', () => {
  const { changes, wastes } = preview(rules, example({ technology: [dormantShield] }), (draft) =>
    draft.technology.push({ id: 'shield-capacitor' }),
  );
  expect(changes.map(({ id }) => id)).toEqual(['tech-points', 'credits']);
  expect(wastes).toMatchObject([{ subject: 'shield-capacitor' }]);
});

test('a Power Recirculator draws a hint until there are two units to recirculate', () => {
  const technology = picks('power-recirculator', 'miniature-power-source', 'miniature-power-source');
  expect(idleWith({ technology: technology.slice(0, 2) })).toEqual([expect.stringContaining('unchanged')]);
  expect(idleWith({ technology })).toEqual([]);
});

test('technology for a figure that a machine’s gun lacks draws a hint', () => {
  const weapon = { id: 'heavy-pistol', technology: picks('custom-action', 'massive-calibre') };
  expect(idleWith(shipWith({ id: 'ship-weapon-system', weapon }))).toEqual([
    'Custom Action changes none of the figures of a ship’s gun.',
  ]);
  expect(idleWith({ robots: [{ gear: [{ id: 'energy-rifle', technology: picks('accelerator') }] }] })).toHaveLength(1);
});
