import fc from 'fast-check';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { anyCharacter, check, oddCharacter } from '#testing/arbitraries.ts';
import { legalCases } from '#testing/cases.ts';
import { rules } from '#testing/rules.ts';
import { creatureFrom } from './from-character.ts';
import { creature, CREATURE_LIMITS } from './schema.ts';
import { creatureSheet } from './sheet.ts';

const IDS = ['attack', 'defence', 'initiative', 'physical-resistance', 'mental-resistance'];
const WEAPON_FIGURES = ['attack', 'initiative', 'damage', 'penetration', 'critical', 'electricalDamage', 'clip'];

function figuresOf({ values, armour, shield, weapons }) {
  return {
    life: Math.max(1, values['life-points'].total),
    values: IDS.map((id) => values[id].total),
    armour: armour.map(({ protection, barrier }) => [protection.total, barrier?.total ?? 0]),
    shield: shield && [shield.life.total, shield.defence.total, Math.max(0, shield.regeneration.total)],
    weapons: weapons
      .filter(({ id }) => rules.entries.get(id)?.kind === 'weapon')
      .slice(0, CREATURE_LIMITS.attacks)
      .map((one) => [
        one.id,
        one.damageTypeId,
        one.specials.map(({ label }) => label).toSorted(),
        WEAPON_FIGURES.map((id) => one[id]?.total),
      ]),
  };
}

function expectSame(character) {
  const made = creature.parse(creatureFrom(rules, character));
  expect(figuresOf(creatureSheet(rules, made))).toEqual(figuresOf(derive(rules, character)));
}

test('any character’s Attack, Defence, life, AT and weapons are the same as a creature', () => {
  for (const { character } of legalCases) expectSame(character);
  check(fc.property(anyCharacter, expectSame), 30);
});

test('even a character with absurd figures makes a creature that can be stored', () => {
  check(
    fc.property(oddCharacter, (character) => {
      expect(creature.safeParse(creatureFrom(rules, character)).error).toBeUndefined();
    }),
  );
});
