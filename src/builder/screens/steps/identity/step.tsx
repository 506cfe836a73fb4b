import type { ReactElement } from 'react';
import type { Character } from '#core/character/schema.ts';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { IdentityForm } from './identity-form.tsx';
import { PortraitPicker } from './portrait-picker.tsx';

function IdentityScreen(): ReactElement {
  return (
    <>
      <StepHeader title="Identity">Say who your character is. None of this changes a number.</StepHeader>
      <div className="grid items-start gap-3 @2xl:grid-cols-[14rem_minmax(0,1fr)]">
        <PortraitPicker />
        <IdentityForm />
      </div>
    </>
  );
}

function statusOf({ name, player, looks, background, notes, portrait }: Character): string {
  const isBegun = [player, looks, background, notes, portrait].some(Boolean);
  return name?.trim() || (isBegun ? 'No name yet' : 'Name and portrait');
}

export const identityStep: WizardStep = {
  id: 'identity',
  name: 'Identity',
  icon: 'id-card',
  suggests: 'identity',
  budgets: [],
  explains: 'size',
  status: (_sheet, _rules, character) => statusOf(character),
  Screen: IdentityScreen,
};
