import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomCharacter } from '#core/advice/random.ts';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { mergePacks } from '#core/rules/rules.ts';
import { inPlay } from '#play/standing.ts';
import { nextRound, rest } from '#play/time.ts';
import { upgradedVitals } from '#play/upgrade.ts';
import { brokenCases, legalCases } from '#testing/cases.ts';
import { bookWithModules, moduleRules } from '#testing/modules.ts';

const sample = (name) => JSON.parse(readFileSync(new URL(`../documents/samples/v1-${name}.json`, import.meta.url)));

/** Ids have no space and start with no capital, but for those of rulings. */
const isWords = (text) => /^[A-Z]| /.test(text) && !/^[RTS]\d+$/.test(text);

/** Every name and sentence with other letters and in another order, but for its {placeholders}. */
function reworded(data) {
  if (typeof data === 'string') {
    const shifted = (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) * 5) % 26));
    return isWords(data)
      ? `New ${data.replaceAll(/\{.*?\}|[a-z]/gi, (one) => (one.length > 1 ? one : shifted(one)))}`
      : data;
  }
  if (Array.isArray(data)) return data.map(reworded);
  if (typeof data !== 'object' || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, reworded(part)]));
}

const other = mergePacks(bookWithModules.map(({ systems, ...pack }) => ({ ...reworded(pack), systems })));

const KEPT_TEXT = new Set(['id', 'uid', 'key', 'code', 'subject', 'severity', 'situation', 'switches', 'weapon']);

/** Every number, and whatever code goes by, with where it stands. Lists that are sorted by name may change order. */
function facts(data, place = '', key = '') {
  if (typeof data === 'string') return KEPT_TEXT.has(key) ? [`${place} = ${data}`] : [];
  if (typeof data !== 'object' || !data) return typeof data === 'function' ? [] : [`${place} = ${data}`];
  if (Array.isArray(data)) return data.flatMap((one) => facts(one, `${place}[${one?.id ?? ''}]`, key));
  return Object.entries(data).flatMap(([name, part]) => facts(part, `${place}.${name}`, name));
}

function expectSameFacts(one, again, about) {
  const [before, after] = [facts(one).sort(), facts(again).sort()];
  expect(
    after.find((fact, index) => fact !== before[index]),
    about,
  ).toBeUndefined();
  expect(after).toHaveLength(before.length);
}

test('the rewording reaches names, summaries and the modules’ own data', () => {
  const texts = (rules) => JSON.stringify([[...rules.entries.values()], rules.tables, [...rules.modules.values()]]);
  for (const words of ['Heavy Pistol', 'by hearing', 'Flux Point', 'Lockout']) {
    expect([texts(moduleRules).includes(words), texts(other).includes(words)], words).toEqual([true, false]);
  }
});

test('no number, id or problem of a sheet depends on words', () => {
  const cases = [...legalCases, ...brokenCases.filter((_, index) => index % 4 === 0)];
  for (const character of [...cases.map((one) => one.character), ...['modules', 'hangar', 'twins'].map(sample)]) {
    expectSameFacts(derive(moduleRules, character), derive(other, character), character.name);
  }
});

test('nor does anything that Suggest saves', () => {
  // Its dice choose among the skills as they are listed, which is by name.
  const skills = moduleRules.skills.map(({ id }) => other.values.get(id));
  for (const level of [1, 3, 8]) {
    const [one, again] = [moduleRules, { ...other, skills }].map((rules) =>
      randomCharacter(rules, { level }, seededDice(level)),
    );
    expectSameFacts(one, again, `level ${level}`);
  }
});

test.each([
  ['mara-voss', 'play'],
  ['twins', 'twins-play'],
  ['modules', 'modules-play'],
])('what play saved of %s means the same, and runs on the same', (name, played) => {
  const fighterUnder = (rules, vitals) => ({ name, rules, sheet: derive(rules, sample(name)), vitals });
  const saved = upgradedVitals(fighterUnder(moduleRules, sample(played).vitals));
  const [before, after] = [moduleRules, other].map((rules) => {
    const fighter = fighterUnder(rules, saved);
    const [round, day] = [structuredClone(saved), structuredClone(saved)];
    nextRound(fighter, round);
    rest(fighter, day, { count: 1, period: 'day' });
    const values = Object.values(fighter.sheet.values).map((value) => inPlay(fighter, value));
    return { values, round, day, upgraded: upgradedVitals(fighter) };
  });
  expectSameFacts(before, after, name);
});
