import { entriesOf } from '#core/rules/rules.ts';
import { legalCases } from './cases.ts';
import { rules } from './rules.ts';

const veteran = legalCases.find(({ expected }) => expected.values.level === 15).character;
const weapons = entriesOf(rules, 'weapon').filter(({ category }) => ['firearm', 'explosive'].includes(category));

/** More of everything than a page holds, and words longer than any column. */
export const hugeCharacter = {
  ...veteran,
  name: 'W'.repeat(200),
  player: 'M'.repeat(200),
  looks: 'x'.repeat(3000),
  background: `${'A paragraph that never ends. '.repeat(400)}Finis.`,
  notes: Array.from({ length: 80 }, (_, n) => `Note ${n + 1}.`).join('\n'),
  gear: [
    { id: 'heavy-pistol', name: 'Q'.repeat(200), quantity: 1_000_000 },
    ...weapons.slice(0, 32).map(({ id }) => ({ id, quantity: 3 })),
    { id: 'assault-plating', name: 'Z'.repeat(200), worn: true },
  ],
  ledger: [{ credits: 999_999_999_999, experience: 1_000_000 }],
};
