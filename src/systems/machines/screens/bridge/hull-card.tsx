import { type ReactElement, useState } from 'react';
import { lifeState } from '#play/life.ts';
import { harmsOf, shipParts } from '#systems/machines/play/damage/harm.ts';
import { HullPlan, MARKS } from '#systems/machines/screens/ship-sheet/hull-plan.tsx';
import { classes } from '#ui/classes.ts';
import { Select } from '#ui/select.tsx';
import type { BridgeProps } from './props.ts';
import { AirNotice } from './air-notice.tsx';
import { MarkHarm } from './mark-harm.tsx';
import { powerMarks } from '#systems/machines/play/power/marks.ts';

/** The ship from above, with all that has befallen its parts. */
export function HullCard(props: BridgeProps): ReactElement {
  const { ship } = props;
  const [chosen, choose] = useState<string>();
  const parts = shipParts(ship);
  const part = parts.find(({ key }) => key === chosen);
  const marks = [...harmsOf(ship), ...powerMarks(ship)];
  const isWreck = lifeState(ship) === 'dead';
  return (
    <div role="group" aria-label="Hull" className="panel flex min-w-0 flex-col gap-2 px-3.5 py-3">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h3 className="eyebrow text-accent">{ship.sheet.ship!.title}</h3>
        <Select
          label="Part of the ship"
          hideLabel
          placeholder="Look at a part"
          className="w-48 max-sm:[&_select]:min-h-11"
          options={parts.map(({ key, name }) => ({ value: key, label: name }))}
          value={part?.key ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      </div>
      <HullPlan
        ship={ship.sheet.ship!}
        marks={marks}
        picked={part?.key}
        className="my-auto h-32 w-full @2xl/bridge:h-44"
        onPick={(key) => choose(key === chosen ? undefined : key)}
      />
      <ul aria-label="State of the parts" className="flex flex-wrap gap-x-5 gap-y-0.5 text-[0.8125rem]">
        {isWreck && <li className="text-bad">The ship is a wreck.</li>}
        {!isWreck && marks.length === 0 && <li className="text-muted">Every part is sound.</li>}
        {marks.map(({ part: key, kind, text }) => {
          const { Glyph, colour } = MARKS[kind];
          return (
            <li key={`${key} ${kind}`} className="flex gap-1.5">
              <Glyph className={classes('mt-0.5 size-4 shrink-0', colour)} /> {text}
            </li>
          );
        })}
      </ul>
      <AirNotice {...props} />
      {part && <MarkHarm ship={ship} part={part.key} />}
    </div>
  );
}
