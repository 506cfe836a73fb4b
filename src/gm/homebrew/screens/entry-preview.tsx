import { Fragment, memo, type ReactElement, useState } from 'react';
import { readyMade } from '#core/advice/ready-made.ts';
import { describeEntry } from '#core/engine/describe/effects.ts';
import { costsOf, figuresOf } from '#core/engine/describe/figures.ts';
import { gradeName } from '#core/engine/describe/options.ts';
import { describeRequirements } from '#core/engine/describe/requirements.ts';
import { allOf } from '#core/rules/format.ts';
import { faultText } from '#core/rules/homebrew-faults.ts';
import type { Trial } from '#core/rules/homebrew.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import type { HomebrewEntry } from '#core/rules/schema/homebrew.ts';
import { Select } from '#ui/select.tsx';
import { ChangeList } from '#sheet/screens/change-list.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { HomebrewMark } from '#sheet/screens/homebrew-badge.tsx';
import { tryOn } from '#gm/homebrew/try-on.ts';
import { FLAGS, KINDS } from '#gm/homebrew/words.ts';

function Grade({ rules, entry, grade }: { rules: Rules; entry: Entry; grade: number }): ReactElement {
  const costs = costsOf(rules, entry, grade).map(([, text]) => text);
  const flags = entry.effects?.flatMap((effect) => (effect.kind === 'flag' ? FLAGS[effect.flag] : [])) ?? [];
  const needs = describeRequirements(rules, entry, grade);
  return (
    <div className="space-y-0.5 text-xs leading-relaxed">
      <p className="font-semibold">{[gradeName(entry, grade), ...costs].filter(Boolean).join(' · ')}</p>
      <ul className="text-good">
        {[...describeEntry(rules, entry, { grade }), ...flags].map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
      {needs.length > 0 && <p className="text-muted">Needs {allOf(needs)}.</p>}
    </div>
  );
}

function Sound({ rules, entry }: { rules: Rules; entry: HomebrewEntry }): ReactElement {
  const samples = readyMade(rules);
  const [sampleId, setSampleId] = useState(samples[0]!.id);
  const sample = samples.find(({ id }) => id === sampleId)!;
  const grades = entry.kind === 'skill' ? 1 : gradeCount(entry);
  const how = [
    (entry.kind === 'race' || entry.kind === 'class') && `In place of ${sample[entry.kind].name}.`,
    entry.kind === 'skill' && `With ${rules.settings.trainedAt} points bought.`,
    grades > 1 && 'At the highest grade.',
    entry.kind !== 'skill' && Object.keys(entry.options ?? {}).length > 0 && 'With the first of each choice.',
  ];
  return (
    <>
      <div className="flex items-center gap-3">
        <Emblem icon={entry.icon ?? KINDS[entry.kind].icon} className="size-12" />
        <div className="min-w-0">
          <p className="font-display text-lg/6 font-semibold">{entry.name}</p>
          <HomebrewMark />
        </div>
      </div>
      <p className="text-[0.8125rem] leading-snug text-muted">{entry.summary}</p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-xs empty:hidden">
        {figuresOf(rules, entry).map(([name, text]) => (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      {entry.kind !== 'skill' &&
        Array.from({ length: grades }, (_, index) => (
          <Grade key={index} rules={rules} entry={entry} grade={index + 1} />
        ))}
      <Select
        label="Tried on"
        className="border-t pt-3"
        value={sampleId}
        hint={how.filter(Boolean).join(' ')}
        onChange={({ target }) => setSampleId(target.value)}
        options={samples.map((one) => ({ value: one.id, label: `${one.name}, ${one.class.name}` }))}
      />
      <ChangeList tight changes={tryOn(rules, sample.character, entry, grades)} />
    </>
  );
}

/** The entry as players see it, and what it does to a ready-made character. */
export const EntryPreview = memo(function EntryPreview({ trial }: { trial: Trial }): ReactElement {
  return (
    <section aria-label="Preview" className="panel space-y-3 p-3.5 wrap-break-word">
      <h2 className="eyebrow text-accent">Preview</h2>
      {trial.joined ? (
        <Sound rules={trial.joined} entry={trial.entry} />
      ) : (
        <div className="text-muted">
          <p>It appears once this is filled in.</p>
          <ul className="mt-1.5 list-disc pl-4 text-xs leading-relaxed">
            {[...new Set(trial.faults.map(faultText))].map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
});
