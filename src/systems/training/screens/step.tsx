import { setsFlag } from '#core/rules/lookups.ts';
import type { ReactElement } from 'react';
import { Term } from '#sheet/screens/term.tsx';
import type { Sheet } from '#core/engine/sheet.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import { traitNames } from '#builder/screens/kit/trait-names.ts';
import { ListSummary } from '#builder/screens/kit/picker/list-summary.tsx';
import { PickGrid } from '#builder/screens/kit/picker/pick-grid.tsx';
import { usePicker } from '#builder/screens/kit/picker/use-picker.ts';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { WeaponClassCard } from './weapon-class-card.tsx';

function trainsWeapons(entry: Entry | undefined): boolean {
  return setsFlag(entry, 'weapon-trained');
}

function TrainingScreen(): ReactElement {
  const rules = useRules();
  const picker = usePicker('training');
  const filter = useListFilter('Search training');
  const shared = { picker, filter };
  const modules = entriesOf(rules, 'module');
  const programs = entriesOf(rules, 'program');
  // Programs come first for the class that can run them, and last for everyone else.
  const runsPrograms = programs.some((entry) => picker.offer(entry).needs.every(({ met }) => met));
  const programGrid = (
    <PickGrid title="Programs" note="Software for an artificial mind." entries={programs} {...shared} />
  );
  return (
    <>
      <StepHeader title="Training">
        Spend <Term id="development-points">development points (DP)</Term> on the weapons and techniques you have
        drilled.
      </StepHeader>
      {filter.controls}
      <ListSummary pickers={[picker]} />
      <PickGrid title="Weapons" entries={modules.filter(trainsWeapons)} keepOrder Card={WeaponClassCard} {...shared} />
      {runsPrograms && programGrid}
      <PickGrid
        title="Packages"
        note="Several modules for less; one package a level."
        entries={entriesOf(rules, 'package')}
        {...shared}
      />
      <PickGrid title="Modules" entries={modules.filter((entry) => !trainsWeapons(entry))} {...shared} />
      {!runsPrograms && programGrid}
    </>
  );
}

function status(sheet: Sheet, rules: Rules): string {
  const weapons = sheet.traits
    .filter(({ id }) => trainsWeapons(rules.entries.get(id)))
    .flatMap(({ detail }) => detail?.split(',')[0] ?? []);
  return weapons.join(', ') || (traitNames(sheet, 'module', 'package', 'program') ?? 'No weapon class');
}

export const step: WizardStep = {
  id: 'training',
  name: 'Training',
  icon: 'targeting',
  byLevel: true,
  suggests: 'training',
  budgets: ['development-points'],
  sharesBudget: true,
  explains: 'attack',
  status,
  Screen: TrainingScreen,
};
