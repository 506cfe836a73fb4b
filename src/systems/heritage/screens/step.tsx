import type { ReactElement } from 'react';
import { Term } from '#sheet/screens/term.tsx';
import { signed } from '#core/rules/format.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import { traitNames } from '#builder/screens/kit/trait-names.ts';
import { ListSummary } from '#builder/screens/kit/picker/list-summary.tsx';
import { PickGrid } from '#builder/screens/kit/picker/pick-grid.tsx';
import { usePicker } from '#builder/screens/kit/picker/use-picker.ts';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';
import { HeritageSwap } from './heritage-swap.tsx';

function HeritageScreen(): ReactElement {
  const rules = useRules();
  const picker = usePicker('heritage');
  const filter = useListFilter('Search heritage');
  const power = useViewedLevel().sheet.characteristics.find(({ id }) => id === 'power')!;
  return (
    <>
      <StepHeader title="Heritage">
        Draw on your ancestors with one <Term id="heritage-points">heritage point</Term> a level, or save up for a
        greater gift.
      </StepHeader>
      <HeritageSwap />
      {filter.controls}
      <ListSummary pickers={[picker]} />
      <PickGrid
        title="Gifts of your line"
        note={`Most follow Power: yours is ${power.total}, with a modifier of ${signed(power.modifier)}.`}
        picker={picker}
        entries={entriesOf(rules, 'heritage')}
        filter={filter}
      />
    </>
  );
}

export const step: WizardStep = {
  id: 'heritage',
  name: 'Heritage',
  icon: 'family-tree',
  byLevel: true,
  suggests: 'heritage',
  budgets: ['heritage-points'],
  explains: 'power',
  status: (sheet) => traitNames(sheet, 'heritage') ?? 'None yet',
  Screen: HeritageScreen,
};
