import { expect, test } from 'vitest';
import { standingAlone } from '#systems/machines/standing-alone.ts';
import { derive } from '#core/engine/derive.ts';
import { example } from '#testing/examples.ts';
import { moduleRules } from '#testing/modules.ts';
import { rules } from '#testing/rules.ts';
import { modulesFor } from './registry.ts';

const array = { id: 'ship-tech-array', technology: [{ id: 'sci-fi-additions.hazard-hud' }] };
const owner = example({
  modules: { technomancy: { on: true }, 'sci-fi-additions': { on: true } },
  ships: [{ frame: 'yacht', modules: [array] }],
  robots: [{ frame: 'medium-frame', gear: [{ id: 'sci-fi-additions.comp-jack' }] }],
});

test('the gear of a module that is off is flagged on a machine as on a person', () => {
  const { problems } = derive(rules, owner);
  const aboard = problems.filter(({ subject }) => subject.startsWith('sci-fi-additions.'));
  expect(aboard.map(({ path, code, severity }) => [path[0], code, severity])).toEqual([
    ['ships', 'switched-off', 'hint'],
    ['robots', 'switched-off', 'hint'],
  ]);
});

test('an energy shield that a robot already has draws a hint that it does nothing', () => {
  const technology = [{ id: 'sci-fi-additions.personal-energy-shield' }];
  const { problems } = derive(moduleRules, { ...owner, robots: [{ frame: 'medium-frame', technology }] });
  expect(problems.filter(({ code, path }) => code === 'no-effect' && path[0] === 'robots')).toMatchObject([
    { message: 'Personal Energy Shield works only for a person, and does nothing in a machine.' },
  ]);
});

test('a machine takes the modules that it uses to a hangar of its own, which gets none of a person’s cards', () => {
  const sheet = derive(moduleRules, owner);
  const hangar = standingAlone(moduleRules, owner, sheet, sheet.machines[1]);
  expect(modulesFor(hangar)).toEqual(['sci-fi-additions']);
  expect(derive(moduleRules, hangar).modules).toEqual([]);
});
