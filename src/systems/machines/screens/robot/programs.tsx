import type { ReactElement } from 'react';
import { writing } from '#core/advice/edit.ts';
import { LockedOptions } from '#systems/machines/screens/item-fields.tsx';
import { placeOf } from '#ui/reveal.ts';
import { banFaults } from '#core/engine/house-rules.ts';
import { atGrade } from '#core/rules/lookups.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { classes } from '#ui/classes.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { useRobot } from '#systems/machines/screens/viewed-machine.ts';

function ProgramCard({ entry }: { entry: EntryOf<'program'> }): ReactElement {
  const { choices, at } = useRobot();
  const { id, name, summary, cost = 0 } = entry;
  const programs = choices.ai?.programs ?? [];
  const index = programs.findIndex((pick) => pick.id === id);
  const isInstalled = index >= 0;
  const path = at('ai', 'programs', isInstalled ? index : programs.length);
  const locks = banFaults(useRules(), entry);
  const option = isInstalled ? writing(`Remove ${name}`, path, undefined) : writing(`Install ${name}`, path, { id });
  return (
    <li
      className={classes('panel space-y-2 p-3', isInstalled && 'border-accent/60')}
      {...(isInstalled && placeOf(path))}
    >
      <div className="flex items-start gap-3">
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-xs text-muted">{summary}</p>
        </div>
        <Chip
          aria-label={name}
          className="w-18 shrink-0"
          state={isInstalled ? 'chosen' : locks.length > 0 ? 'locked' : 'open'}
          detail={`${atGrade(cost, 1)} DP`}
          option={option}
        >
          {isInstalled ? 'Installed' : 'Install'}
        </Chip>
      </div>
      {isInstalled ? <LockedOptions entry={entry} path={path} /> : <Locks locks={locks} />}
      <PreviewButton name={name} options={[option]} />
    </li>
  );
}

export function Programs(): ReactElement {
  return (
    <Section title="Program packages" note="Abilities for its AI, paid for with the AI’s DP.">
      <ul className="grid grid-cols-1 gap-2 @2xl:grid-cols-2">
        {entriesOf(useRules(), 'program').map((entry) => (
          <ProgramCard key={entry.id} entry={entry} />
        ))}
      </ul>
    </Section>
  );
}
