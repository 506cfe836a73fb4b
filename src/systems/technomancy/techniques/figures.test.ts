import { expect, test } from 'vitest';
import { moduleRules } from '#testing/modules.ts';
import { techniqueFigures } from '#testing/techniques.ts';

function figures(id: string, level: number, branch?: string) {
  const all = techniqueFigures(moduleRules, id, level, { branch, characterLevel: 9 });
  return Object.fromEntries(all.map((one) => [one.id, [one.own?.text, one.text].filter(Boolean).join(' | ')]));
}

test.each([
  ['pulse', 2, undefined, { damage: '4d6 | 75', save: 'Fort DC 10 + damage | Resistance 180', radius: '5 ft | 1.5 m' }],
  ['pulse', 4, 'heavy', { damage: '5d6 | 95', failure: 'Disabled | Disabled', organics: '1d6 | 25' }],
  ['hyper-shot', 1, undefined, { damage: '2d6 | 40', increment: '15 ft | 4.5 m', critical: '20, ×1' }],
  ['hyper-shot', 4, 'burst', { damage: '3d6 | 60', increment: '30 ft | 9 m', critical: '20, ×3' }],
  ['flux-point', 4, 'improved', { range: '190 ft | 57 m', shields: '5d6 | 95', 'armour-loss': 'DR 4 | AT 2' }],
  ['flux-point', 4, 'area', { damage: '1d6 | 25', duration: '1 round | 1 round', radius: '10 ft | 3 m' }],
  ['flux-point', 4, 'unstable', { damage: '3d6 | 60', 'armour-loss': 'DR 2 | AT 1', explosion: '5d6 | 95' }],
  ['singularity-drone', 4, undefined, { radius: '15 ft | 4.5 m', crushing: '1d6+8 | 65', battering: '4d6 | 75' }],
  ['sabotage', 4, undefined, { shields: '25% | 25%', penalty: '−2 | −10', duration: '5 rounds | 5 rounds' }],
  ['rupture', 4, 'full-power', { damage: '8d6 | 145', save: 'Reflex DC 18 | Defence 140' }],
  ['jolt', 1, undefined, { damage: '1d6 | 25', save: 'Reflex DC 10 | Defence 80' }],
  ['combat-hacking', 4, undefined, { range: '250 ft | 75 m', mech: '6 rounds | 6 rounds' }],
  ['combat-hacking', 4, 'lasting', { range: '200 ft | 60 m', mech: 'Permanent | Permanent' }],
  ['repair-expert', 4, 'shutdown', { discount: '25% | 25%', damage: '2d6 | 40', bonus: '+2 | +10' }],
])('%s at level %i, %s', (id, level, branch, expected) => {
  expect(figures(id, level, branch)).toMatchObject(expected);
});

test('a branch can take a figure away', () => {
  expect(figures('pulse', 3)).toHaveProperty('organics');
  expect(figures('pulse', 4, 'area')).not.toHaveProperty('organics');
});
