import type { System } from '#core/system.ts';
import { collectTechnology } from './fittings.ts';

export const technology: System = {
  id: 'technology',
  atEnd: collectTechnology,
};
