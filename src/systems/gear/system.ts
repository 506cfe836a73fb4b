import type { System } from '#core/system.ts';
import { collectGear } from './items.ts';
import { schema } from './schema.ts';

export const gear: System = {
  id: 'gear',
  schema,
  budgets: { credits: { spentAt: () => ['gear'], worth: 0.001 } },
  atEnd: collectGear,
};
