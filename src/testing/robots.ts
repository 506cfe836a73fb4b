import fc from 'fast-check';
import { entriesOf } from '#core/rules/rules.ts';
import { anyGear } from './arbitraries.ts';
import { rules } from './rules.ts';

/** Has something of everything, and no error with 100,000 CR and 100 tech points. */
export const warden = {
  name: 'Warden',
  notes: 'Guards the airlock.',
  frame: 'enormous-frame',
  components: { 'pilot-compartment': 1, 'gimballed-joints': 2, 'robot-weapon-system': 1, 'robot-array': 2 },
  gear: [{ id: 'heavy-pistol' }, { id: 'power-generator' }],
  technology: [{ id: 'personal-shield' }],
  ai: {
    check: 240,
    characteristics: { intelligence: 10, willpower: 8, perception: 7, power: 1 },
    abilities: { attack: 50, defence: 30, notice: 15 },
    programs: [{ id: 'firewall-package' }, { id: 'assassin-package', options: { class: 'pistol' } }],
  },
  panel: 'expert-panel',
  pilot: { name: 'Ila', figures: { attack: 120, defence: 110, perception: 8, piloting: 90 } },
  builder: { name: 'Oren', figures: { 'mechanical-engineering': 150, 'artificial-intelligence': 210 } },
};

const odd = fc.constantFrom('no-such-thing', 'constructor', 'human');
const idOf = (...kinds) =>
  fc.oneof({ arbitrary: fc.constantFrom(...entriesOf(rules, ...kinds).map(({ id }) => id)), weight: 6 }, odd);
const figure = fc.oneof({ arbitrary: fc.integer({ min: -1, max: 16 }), weight: 8 }, fc.constantFrom(-1e6, 1e6));
const figures = (keys) => fc.dictionary(keys, figure, { maxKeys: 4, noNullPrototype: true });
const valueId = fc.oneof(fc.constantFrom(...rules.values.keys()), fc.constantFrom('power', 'attack'), odd);
const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys, noNullPrototype: true });
const picks = (kind) => fc.array(some({ id: idOf(kind), grade: figure }, ['id']), { maxLength: 3 });
const crew = some({ owner: fc.boolean(), figures: figures(valueId) });

/** Any robot that a file can hold, legal or not. */
export const anyRobot = some({
  name: fc.string(),
  frame: idOf('robot-frame'),
  components: figures(idOf('robot-component')),
  paid: figure,
  gear: fc.array(anyGear, { maxLength: 3 }),
  technology: picks('technology'),
  ai: some(
    {
      check: fc.constantFrom(0, 80, 100, 240, 360),
      characteristics: figures(valueId),
      abilities: figures(valueId),
      programs: picks('program'),
    },
    ['check'],
  ),
  panel: idOf('access-panel'),
  pilot: crew,
  builder: crew,
});
