import type { ReactElement } from 'react';
import { Term } from '../../../../components/term.tsx';
import { inUnits } from '../../../../engine/budgets.ts';
import type { Sheet } from '../../../../engine/sheet.ts';
import { counted } from '../../../../rules/format.ts';
import { entriesOf, type Rules } from '../../../../rules/rules.ts';
import { useRules } from '../../../../store/use-rules.ts';
import { LimitBanner } from '../../parts/limit-banner.tsx';
import { useListFilter } from '../../parts/list-filter.tsx';
import { StepHeader } from '../../parts/step-header.tsx';
import { traitNames } from '../../parts/trait-names.ts';
import { useTabs } from '../../parts/use-tabs.tsx';
import { ListSummary } from '../../picker/list-summary.tsx';
import { PickGrid } from '../../picker/pick-grid.tsx';
import { usePicker } from '../../picker/use-picker.ts';
import type { WizardStep } from '../../step.ts';
import { useViewedLevel } from '../../viewed-level.ts';

function GeneticsScreen(): ReactElement {
  const rules = useRules();
  const { choices, sheet } = useViewedLevel();
  const [genetics, splices] = [usePicker('genetics'), usePicker('splices')];
  const filter = useListFilter('Search genetics');
  const tabs = useTabs('List', filter.isActive, [
    { id: 'genetics', label: 'Enhancements', count: choices.genetics?.length ?? 0 },
    { id: 'splices', label: 'Splices', count: choices.splices?.length ?? 0 },
  ]);
  const genes = entriesOf(rules, 'gene');
  return (
    <>
      <StepHeader title="Genetics" actions={tabs.control}>
        Rewrite your body with <Term id="gene-points">gene points</Term>, as far as your limit allows.
      </StepHeader>
      <LimitBanner limit="genetic-limit" budget="gene-points" />
      {filter.controls}
      <ListSummary pickers={[genetics, splices]} />
      {tabs.shows('genetics') && (
        <>
          <PickGrid
            title="Enhancements"
            picker={genetics}
            entries={genes.filter((gene) => !gene.modification)}
            filter={filter}
          />
          <PickGrid
            title="Modifications"
            note="Drastic changes, for a high limit."
            picker={genetics}
            entries={genes.filter((gene) => gene.modification)}
            filter={filter}
          />
        </>
      )}
      {tabs.shows('splices') && (
        <PickGrid
          title="Splices"
          note={`Another species’ genes in yours. You are allowed ${counted(sheet.values['splice-permits'].total, 'splice')}.`}
          picker={splices}
          entries={entriesOf(rules, 'splice')}
          filter={filter}
          keepOrder
        />
      )}
    </>
  );
}

function status(sheet: Sheet, rules: Rules): string {
  const { left } = sheet.budgets['gene-points'];
  return left > 0 ? `${inUnits(rules, 'gene-points', left)} left` : (traitNames(sheet, 'splice', 'gene') ?? 'Optional');
}

export const geneticsStep: WizardStep = {
  id: 'genetics',
  name: 'Genetics',
  icon: 'dna2',
  byLevel: true,
  suggests: 'genetics',
  budgets: ['development-points', 'gene-points'],
  explains: 'genetic-limit',
  status,
  Screen: GeneticsScreen,
};
