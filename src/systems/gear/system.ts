import type { System } from '#core/system.ts';
import { collectGear } from './items.ts';

export const gear: System = {
  id: 'gear',
  atEnd: collectGear,
};
