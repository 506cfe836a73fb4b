import type { ReactElement } from 'react';
import type { Character } from '../../../../character/schema.ts';
import { StepHeader } from '../../parts/step-header.tsx';
import type { WizardStep } from '../../step.ts';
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
