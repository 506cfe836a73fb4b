import { formatNumber } from '#core/rules/format.ts';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { TechnologyScreen } from './technology-screen.tsx';

export const step: WizardStep = {
  id: 'technology',
  name: 'Technology',
  icon: 'processor',
  suggests: 'technology',
  budgets: ['tech-points', 'power-units', 'credits'],
  status: ({ budgets: { 'tech-points': points } }) =>
    points.total === 0 ? 'Optional' : `${formatNumber(points.spent)} of ${formatNumber(points.total)} TP`,
  Screen: TechnologyScreen,
};
