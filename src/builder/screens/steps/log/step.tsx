import type { ReactElement } from 'react';
import { progressOf } from '#core/engine/log.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { Adjustments } from './adjustments.tsx';
import { CreditsCard } from './credits-card.tsx';
import { Entries } from './entries.tsx';
import { ExperienceCard } from './experience-card.tsx';

function LogScreen(): ReactElement {
  return (
    <>
      <StepHeader title="Log">Keep track of what play brings: experience, credits and your GM’s changes.</StepHeader>
      <div className="grid gap-3 @2xl:grid-cols-[3fr_2fr]">
        <ExperienceCard />
        <CreditsCard />
      </div>
      <Entries />
      <Adjustments />
    </>
  );
}

function statusOf(sheet: Sheet, rules: Rules): string {
  const { next, levelsDue } = progressOf(rules, sheet);
  if (levelsDue > 0) return `Level ${sheet.level + 1} is due`;
  return `${formatNumber(sheet.values.experience.total)}${next ? ` of ${formatNumber(next.at)}` : ''} XP`;
}

export const logStep: WizardStep = {
  id: 'log',
  name: 'Log',
  icon: 'notebook',
  budgets: ['credits'],
  status: statusOf,
  Screen: LogScreen,
};
