import type { ReactElement } from 'react';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { WizardScreen } from '#builder/screens/wizard-screen.tsx';

const files = import.meta.glob<WizardStep>('../systems/*/screens/step.tsx', { eager: true, import: 'step' });
/** By the name of the system's folder, which is its id. */
const brought = Object.fromEntries(Object.entries(files).map(([file, step]) => [file.split('/')[2]!, step]));

/** The wizard with the systems' steps in it. */
export function Wizard(place: { step?: string; level?: string }): ReactElement {
  return <WizardScreen {...place} brought={brought} />;
}
