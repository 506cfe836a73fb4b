import type { ReactElement } from 'react';
import type { Pick } from '#core/character/schema.ts';
import { Term } from '#sheet/screens/term.tsx';
import { inUnits } from '#core/engine/budgets.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { entriesOf, findEntry, type Rules } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { LimitBanner } from '#builder/screens/kit/limit-banner.tsx';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import { traitNames } from '#builder/screens/kit/trait-names.ts';
import { ListSummary } from '#builder/screens/kit/picker/list-summary.tsx';
import { PickGrid } from '#builder/screens/kit/picker/pick-grid.tsx';
import { usePicker } from '#builder/screens/kit/picker/use-picker.ts';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { FittingCard } from './fitting-card.tsx';
import { PieceCard } from './piece-card.tsx';

/** A piece goes in ahead of what is fitted to pieces, which needs its host first (R29). */
function isPiece(rules: Rules, { id }: Pick): boolean {
  return !!findEntry(rules, id, 'cybernetic')?.piece;
}

function CyberneticsScreen(): ReactElement {
  const rules = useRules();
  const picker = usePicker('cybernetics', isPiece);
  const filter = useListFilter('Search implants');
  const shared = { picker, filter, keepOrder: true };
  const entries = entriesOf(rules, 'cybernetic');
  return (
    <>
      <StepHeader title="Cybernetics">
        Replace flesh with something better, for <Term id="cyber-points">cyber points</Term>. Each piece weighs on your
        social skills.
      </StepHeader>
      <LimitBanner limit="cybernetic-limit" budget="cyber-points" />
      {filter.controls}
      <ListSummary pickers={[picker]} />
      <PickGrid title="Pieces" entries={entries.filter(({ options }) => !options?.host)} Card={PieceCard} {...shared} />
      <PickGrid
        title="Fitted to a piece"
        entries={entries.filter(({ options }) => options?.host)}
        Card={FittingCard}
        {...shared}
      />
    </>
  );
}

function status(sheet: Sheet, rules: Rules): string {
  const { left } = sheet.budgets['cyber-points'];
  return left > 0 ? `${inUnits(rules, 'cyber-points', left)} left` : (traitNames(sheet, 'cybernetic') ?? 'Optional');
}

export const step: WizardStep = {
  id: 'cybernetics',
  name: 'Cybernetics',
  icon: 'mechanical-arm',
  byLevel: true,
  suggests: 'cybernetics',
  budgets: ['development-points', 'cyber-points'],
  explains: 'cybernetic-limit',
  status,
  Screen: CyberneticsScreen,
};
