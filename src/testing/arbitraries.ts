import fc from 'fast-check';
import { LIMITS } from '#core/character/limits.ts';
import { listsOf } from '#core/engine/picks/lists.ts';
import { choicesFor } from '#core/engine/picks/options.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { rules } from './rules.ts';

// Characters that the app can read. They pay no heed to budgets or requirements, so most are broken.

const ODD_IDS = [
  'constructor',
  'toString',
  'length',
  '',
  'Infinity',
  'level',
  'cost',
  'skills',
  'chosen:skill',
  'unarmed',
];
const ODD_NUMBERS = [0, -1, 7, -LIMITS.number, LIMITS.number];

const idsOf = (things) => things.map(({ id }) => id);
const between = (min, max) => fc.integer({ min, max });
const record = (model, ...requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });

/** With `odd`, one value in five is of the right type and nothing more. */
function arbitraries(odd) {
  const orOdd = (sound, strange) =>
    odd ? fc.oneof({ arbitrary: sound, weight: 4 }, { arbitrary: strange, weight: 1 }) : sound;
  const oddId = fc.constantFrom(...ODD_IDS);
  const oddNumber = fc.constantFrom(...ODD_NUMBERS);
  const id = (ids) => orOdd(fc.constantFrom(...ids), oddId);
  const number = (min, max) => orOdd(between(min, max), oddNumber);
  // The app's edits leave no empty list behind, so only odd files have one.
  const list = (item, maxLength) => fc.array(item, { minLength: odd ? 0 : 1, maxLength });
  const numbers = (ids, value, maxKeys) =>
    fc.dictionary(id(ids), value, { minKeys: odd ? 0 : 1, maxKeys, noNullPrototype: true });

  function optionValue(option) {
    const choices = choicesFor(rules, option, {}) ?? ['Claws', 'g1'];
    const sound = option.count
      ? fc.shuffledSubarray(choices, { minLength: option.count, maxLength: option.count })
      : fc.constantFrom(...choices);
    return orOdd(sound, fc.oneof(oddId, oddNumber, fc.array(oddId, { maxLength: 5 })));
  }

  function pickOf(entry, more = {}) {
    const options = Object.entries(entry.options ?? {}).map(([key, option]) => [key, optionValue(option)]);
    const model = {
      id: id([entry.id]),
      ...((odd || gradeCount(entry) > 1) && { grade: number(1, gradeCount(entry)) }),
      ...(options.length > 0 && { options: record(Object.fromEntries(options)) }),
      ...more,
    };
    return record(model, 'id');
  }

  const pickFrom = (kinds, more) => fc.oneof(...entriesOf(rules, ...kinds).map((entry) => pickOf(entry, more)));
  const pickFor = Object.fromEntries([...listsOf(rules)].map(([name, { kinds }]) => [name, pickFrom(kinds)]));
  const skills = idsOf(rules.skills);
  const technology = list(
    pickFrom(['technology'], {
      active: fc.boolean(),
      source: fc.constantFrom('new', 'used', 'crafted'),
      paid: number(0, 5000),
    }),
    4,
  );

  const gear = record(
    {
      id: fc.oneof(...['weapon', 'armour', 'equipment'].map((kind) => id(idsOf(entriesOf(rules, kind))))),
      key: id(['g1', 'g2']),
      attachedTo: id(['g1', 'g2']),
      quantity: number(1, 5),
      quality: orOdd(fc.constantFrom(-5, 5, 10, 15, 20), oddNumber),
      maker: id(idsOf(entriesOf(rules, 'maker'))),
      worn: fc.boolean(),
      status: fc.constantFrom('carried', 'stored', 'gone'),
      paid: number(0, 5000),
      improvements: numbers(idsOf(rules.tables.damageTypes), number(1, 3), 3),
      technology,
    },
    'id',
  );

  const amount = orOdd(between(-20, 50), fc.constantFrom(-LIMITS.amount, LIMITS.amount));
  const level = record({
    class: pickFor.class,
    heritageSwap: fc.constantFrom('tech-points', 'gene-point'),
    adjustments: list(record({ target: id([...rules.values.keys()]), amount }, 'target', 'amount'), 2),
    heritage: list(pickFor.heritage, 2),
    splices: list(pickFor.splices, 1),
    genetics: list(pickFor.genetics, 3),
    cybernetics: list(pickFor.cybernetics, 3),
    abilities: numbers(idsOf([...rules.primaries, ...rules.skills]), number(1, 40), 6),
    naturalBonus: list(id(skills), 3),
    racialBonus: list(id(skills), 6),
    training: list(pickFor.training, 3),
  });

  const character = record(
    {
      format: fc.constant('beyond-science-character'),
      version: fc.constant(1),
      name: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 10 }),
      race: pickFor.race,
      class: pickFor.class,
      characteristics: record(Object.fromEntries(rules.characteristics.map((one) => [one.id, number(1, 10)]))),
      generation: record({ method: id(idsOf(rules.tables.generationMethods)), rolls: list(number(1, 10), 10) }),
      appearance: number(1, 10),
      wealthRoll: number(1, 10),
      advantages: list(pickFor.advantages, 4),
      disadvantages: list(fc.oneof(pickFor.disadvantages, pickFor.disadvantages, fc.constant({ id: 'rookie' })), 4),
      levels: fc.oneof(
        { arbitrary: list(level, 4), weight: 4 },
        { arbitrary: fc.array(level, { minLength: 5, maxLength: LIMITS.levels, size: 'max' }), weight: 1 },
      ),
      gear: list(gear, 6),
      technology,
      ledger: list(record({ credits: amount, experience: amount }), 2),
    },
    'format',
    'version',
    'levels',
  );
  return { character, pickFor, gear };
}

export const { character: anyCharacter, pickFor: anyPickFor, gear: anyGear } = arbitraries(false);
export const { character: oddCharacter } = arbitraries(true);

/** Seeded, so that a failure repeats. `RUNS=2000 npm run test:unit` looks further. */
const seeded = (numRuns) => ({ seed: 2024, numRuns: Number(process.env.RUNS ?? numRuns) });

export function check(property, numRuns = 60) {
  void fc.assert(property, seeded(numRuns));
}

export async function checkAsync(property, numRuns = 60) {
  await fc.assert(property, seeded(numRuns));
}
