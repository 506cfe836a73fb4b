import { type ReactElement, useState } from 'react';
import { figureId } from '#systems/machines/changes.ts';
import { Emblem } from '#ui/emblem.tsx';
import { ProblemList } from '#builder/screens/kit/problem-list.tsx';
import { Verdict } from '#sheet/screens/verdict.tsx';
import type { Machine } from '#systems/machines/machine.ts';
import { problemsOf } from '#systems/machines/hangar.ts';
import { countProblems, isBlocking } from '#core/engine/severity.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { usePointedPreview } from '#builder/screens/kit/preview/pointing.ts';
import { Explanation } from '#builder/screens/kit/explanation.tsx';
import { Tile } from '#builder/screens/kit/panel-tile.tsx';
import { machineNamed } from './viewed-machine.ts';

/** A tile has no room for the change beside a figure of this size. The preview below has it. */
const TOO_LONG = 10_000;

/** The price's long list makes way for problems. */
function Numbers({ machine, hasProblems }: { machine: Machine; hasProblems: boolean }): ReactElement {
  const [explainedId, explain] = useState<string>();
  const preview = usePointedPreview();
  const { headlines, price } = machine;
  const explained = headlines.find(({ value }) => value.id === explainedId)?.value ?? (hasProblems ? undefined : price);
  return (
    <>
      <div className="flex items-center gap-3">
        <Emblem icon={machine.icon} className="size-13" />
        <div className="min-w-0">
          <h2 className="truncate font-display text-lg/6 font-semibold">{machine.name}</h2>
          <p className="text-xs text-muted">{machine.title}</p>
        </div>
      </div>
      <div className="grid grid-cols-3 gap-2">
        {headlines.map(({ label, value }) => (
          <Tile
            key={value.id}
            label={label}
            value={value}
            explained={value === explained}
            change={
              value.total < TOO_LONG ? preview?.changes.find(({ id }) => id === figureId(machine, value)) : undefined
            }
            onClick={() => explain(value === explained ? undefined : value.id)}
          />
        ))}
      </div>
      <Explanation value={explained} preview={preview} />
    </>
  );
}

/** A ship or robot at a glance, with its problems. With none, a whole hangar's. */
export function MachinePanel({ address, onGo }: { address?: string; onGo?: () => void }): ReactElement {
  const sheet = useSheet();
  const machine = machineNamed(sheet, address);
  const problems = machine ? problemsOf(sheet, machine) : sheet.problems;
  return (
    <div className="space-y-3.5">
      {machine && <Numbers machine={machine} hasProblems={problems.some(isBlocking)} />}
      <section aria-label="Problems" className="space-y-2.5">
        <div className="flex flex-wrap items-center gap-1.5">
          <h3 className="eyebrow mr-auto">Rules check</h3>
          <Verdict {...countProblems(problems)} />
        </div>
        <ProblemList problems={problems} onGo={onGo} />
      </section>
    </div>
  );
}
