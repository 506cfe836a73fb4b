import type { WizardStep } from '#builder/screens/kit/step.ts';
import { creditsLeft } from './credits-left.ts';
import { GearScreen } from './gear-screen.tsx';

export const step: WizardStep = {
  id: 'gear',
  name: 'Gear',
  icon: 'knapsack',
  suggests: 'gear',
  // A character made at a higher level has yet to go shopping.
  isDueAfterLevels: (character) => !character.gear,
  budgets: ['credits'],
  explains: 'initiative',
  status: creditsLeft,
  Screen: GearScreen,
};
