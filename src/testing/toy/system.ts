import { list, pick } from '#core/character/parts.ts';
import { error, LATER, report } from '#core/engine/problems.ts';
import { modifierLine } from '#core/engine/values/values.ts';
import { entryOf } from '#core/rules/schema/entries.ts';
import type { System } from '#core/system.ts';

// The least that a system can be. It is in no registry: e2e/toy-system.spec.ts adds it to a copy of the project.

const schema = { level: { charms: list(pick) }, entries: { charms: entryOf('charm', {}) } };

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    toy: typeof schema;
  }
}

declare module '#core/engine/sheet.ts' {
  interface Budgets {
    'charm-points': 'by-level';
  }
}

const MOST_A_LEVEL = 2;

export const toy: System = {
  id: 'toy',
  schema,
  lists: { charms: { kinds: ['charm'], budget: 'charm-points', noun: 'a charm', title: 'Charms' } },
  budgets: { 'charm-points': { byLevel: true, spentAt: (index) => ['levels', index, 'charms'], worth: 20 } },
  bases: {
    'charm-points': ({ level }) => [{ label: `Level ${level}`, amount: 3 * level }],
    serendipity: (tally) => [modifierLine(tally, 'power')],
  },
  checkLevel(tally, { charms = [] }, path) {
    if (charms.length <= MOST_A_LEVEL) return;
    const fault = error('too-many', 'charms', `A level allows only ${MOST_A_LEVEL} charms.`, { lacks: LATER });
    report(tally, [...path, 'charms', MOST_A_LEVEL], fault);
  },
};
