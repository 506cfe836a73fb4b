import type { ReactElement } from 'react';
import { atGrade, listOf } from '#core/rules/lookups.ts';
import { HOMEBREW_LIMITS } from '#core/rules/schema/homebrew.ts';
import { Select } from '#ui/select.tsx';
import { GradedPart, SelectPart, TextPart } from './controls.tsx';
import type { Draft } from '#gm/homebrew/draft.ts';
import { useEditing } from './editing.ts';
import { FormSection, Grid } from './layout.tsx';
import { KINDS } from '#gm/homebrew/words.ts';

const BY_GRADE = new Set(['add', 'amount', 'atLeast', 'note', 'power']);
const GRADES = Array.from({ length: HOMEBREW_LIMITS.items.cost }, (_, index) => ({
  value: index + 1,
  label: `${index + 1}`,
}));
const TIMES = [
  ...[2, 3, 4, 5, 10].map((value) => ({ value, label: `Up to ${value} times` })),
  { value: 'any', label: 'Any number' },
];

/** New grades start as the last one, and figures for grades that go, go with them. */
function withGrades({ cost = 1, gradeNames, ...draft }: Draft, count: number): Draft {
  const each = (figures: unknown): unknown =>
    count === 1 ? atGrade(figures, 1) : Array.from({ length: count }, (_, index) => atGrade(figures, index + 1));
  const resized = JSON.parse(JSON.stringify(draft), (key, value: unknown) =>
    BY_GRADE.has(key) && Array.isArray(value) ? each(value) : value,
  ) as Draft;
  const names = Array.from({ length: count }, (_, index) => listOf(gradeNames)[index] ?? `Grade ${index + 1}`);
  return { ...resized, cost: each(cost), ...(count > 1 && { gradeNames: names }) };
}

/** For the kinds that are bought with points. */
export function CostFields(): ReactElement {
  const { draft, write } = useEditing();
  const grades = Math.max(1, listOf(draft.cost).length);
  return (
    <FormSection
      title="Cost"
      note={`In ${KINDS[draft.kind].points}. A grade’s figures are its totals, not what it adds to the one before.`}
    >
      <Grid>
        <Select
          label="Grades"
          options={GRADES}
          value={grades}
          onChange={({ target }) => write([], withGrades(draft, Number(target.value)))}
        />
        <SelectPart way={['max']} label="Can be taken" optional placeholder="Once" options={TIMES} />
      </Grid>
      <Grid>
        <GradedPart way={['cost']} label={draft.kind === 'disadvantage' ? 'Points given' : 'Cost'} />
      </Grid>
      {Array.isArray(draft.gradeNames) && (
        <Grid>
          {draft.gradeNames.map((_, index) => (
            <TextPart key={index} way={['gradeNames', index]} label={`Name of grade ${index + 1}`} />
          ))}
        </Grid>
      )}
    </FormSection>
  );
}
