import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { robotCommands } from '#systems/machines/play/robot/commands.ts';
import { type Control, controlOf } from '#systems/machines/play/robot/sheet.ts';
import { Segmented } from '#ui/segmented.tsx';

const CONTROLS = [
  { value: 'pilot', label: 'Pilot' },
  { value: 'ai', label: 'AI' },
] as const;

/** Whose figures a robot rolls under. A mech with an AI can change. */
export function Controls({ robot }: { robot: LiveFighter }): ReactElement {
  const { sheet, send } = robot;
  const { control, locks } = sheet.robot!;
  const isMech = sheet.machine?.kind === 'robot' && sheet.machine.hasCockpit;
  return (
    <div className="flex items-center gap-2">
      <p role="status" className="min-w-0 flex-1 text-xs text-muted">
        {control && <b className="font-semibold text-ink">{controlOf(sheet)}. </b>}
        {isMech && locks.pilot} {!control && locks.ai} <Citation ruling={isMech || !control ? 'R166' : 'R164'} />
      </p>
      {isMech && control && !locks.ai && (
        <Segmented<Control>
          label="At the controls"
          size="sm"
          className="shrink-0 max-sm:*:min-h-11 max-sm:*:min-w-11"
          value={control}
          options={CONTROLS.map((one) => ({ ...one, disabled: !!locks[one.value] }))}
          onChange={(to) => send(robotCommands.giveControls(to))}
        />
      )}
    </div>
  );
}
