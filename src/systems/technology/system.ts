import type { System } from '#core/system.ts';
import { collectTechnology } from './fittings.ts';
import { schema } from './schema.ts';

declare module '#core/engine/sheet.ts' {
  interface Budgets {
    'tech-points': 'at-end';
    'power-units': 'at-end';
  }
}

export const technology: System = {
  id: 'technology',
  schema,
  owns: (path) => path[0] === 'gear' && path[2] === 'technology',
  budgets: {
    'tech-points': { spentAt: () => ['technology'], worth: 0.5 },
    'power-units': { spentAt: () => ['technology'], worth: 5 },
  },
  atEnd: collectTechnology,
};
