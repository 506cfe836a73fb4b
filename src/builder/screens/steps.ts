import type { WizardStep } from './kit/step.ts';
import { abilitiesStep } from './steps/abilities/step.tsx';
import { advantagesStep } from './steps/advantages/step.tsx';
import { characteristicsStep } from './steps/characteristics/step.tsx';
import { classStep } from './steps/class/step.tsx';
import { cyberneticsStep } from '#systems/cybernetics/screens/step.tsx';
import { gearStep } from '#systems/gear/screens/step.tsx';
import { geneticsStep } from '#systems/genetics/screens/step.tsx';
import { hangarStep } from '#systems/machines/screens/step.tsx';
import { heritageStep } from '#systems/heritage/screens/step.tsx';
import { identityStep } from './steps/identity/step.tsx';
import { logStep } from './steps/log/step.tsx';
import { raceStep } from './steps/race/step.tsx';
import { technologyStep } from '#systems/technology/screens/step.tsx';
import { trainingStep } from '#systems/training/screens/step.tsx';

export const STEPS: WizardStep[] = [
  raceStep,
  classStep,
  characteristicsStep,
  advantagesStep,
  heritageStep,
  abilitiesStep,
  trainingStep,
  geneticsStep,
  cyberneticsStep,
  gearStep,
  technologyStep,
  hangarStep,
  identityStep,
  logStep,
];
