import type { WizardStep } from '#builder/screens/kit/step.ts';
import { creditsLeft } from './credits-left.ts';
import { GearScreen } from './gear-screen.tsx';

export const gearStep: WizardStep = {
  id: 'gear',
  name: 'Gear',
  icon: 'knapsack',
  suggests: 'gear',
  budgets: ['credits'],
  explains: 'initiative',
  status: creditsLeft,
  Screen: GearScreen,
};
