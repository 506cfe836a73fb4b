import { expect, test } from 'vitest';
import { readBestiary } from '#systems/read-packs.ts';
import { thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { bestiarySchema } from './bestiary.ts';
import { GRADES } from './schema.ts';
import { canAdjust } from './strength.ts';

const bestiary = readBestiary();
const all = (part) => new Set(bestiary.flatMap(part));
const ids = (rows) => rows.map(({ id }) => id);

test('it has every grade, every level to 10 and every people', () => {
  expect(bestiary.length).toBeGreaterThanOrEqual(44);
  expect(all(({ grade }) => grade)).toEqual(new Set(GRADES));
  expect(all(({ level }) => level)).toEqual(new Set(Array(11).keys()));
  const tags = all((one) => one.tags.map((tag) => tag.toLowerCase().replace('’', '')));
  const peoples = ids([...rules.entries.values()].filter(({ kind }) => kind === 'race'));
  expect(peoples.filter((id) => tags.has(id))).toHaveLength(peoples.length);
  expect(ids(bestiary)).toEqual(expect.arrayContaining(['ravager', 'mutaven']));
});

test.each(bestiary)('$name names only what the book has, and carries nothing of quality', (one) => {
  const items = one.loot?.items ?? [];
  const named = [
    ...one.attacks.flatMap(({ weapon, specials = [] }) => [weapon ?? [], ids(specials)].flat()),
    ...ids(items),
  ];
  expect(named.filter((id) => !rules.entries.has(id))).toEqual([]);
  expect(ids(rules.skills)).toEqual(expect.arrayContaining(Object.keys(one.skills)));
  const types = [...Object.keys(one.armour ?? {}), ...one.attacks.flatMap(({ damageType }) => damageType ?? [])];
  expect(ids(rules.tables.damageTypes)).toEqual(expect.arrayContaining(types));
  expect([...one.attacks, ...items].filter(({ quality }) => quality)).toEqual([]);
  expect([canAdjust(rules, one, -5), canAdjust(rules, one, 5)]).toEqual([true, true]);
});

test('a mistyped key and an id used twice are refused', () => {
  const whole = { ...thug, tags: ['Criminal'], summary: 'A thug.', notes: 'Runs.' };
  const isValid = (files) => bestiarySchema.safeParse(files).success;
  expect([{ a: [whole] }, { a: [{ ...whole, armor: 2 }] }, { a: [whole], b: [whole] }].map(isValid)).toEqual([
    true,
    false,
    false,
  ]);
});
