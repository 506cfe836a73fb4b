import { type ReactElement, useState } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { run } from '#play/procedure.ts';
import { CommandButton } from '#play/screens/command-button.tsx';
import { MOST_TYPED } from '#play/screens/attack/typed-fields.tsx';
import { damageCommands } from '#systems/machines/play/damage/commands.ts';
import { shipCritical } from '#systems/machines/play/damage/critical.ts';
import { harmsOf, shipPart } from '#systems/machines/play/damage/harm.ts';
import { isVitalPart, type ShipPart } from '#systems/machines/ship/parts.ts';
import { criticalEffects } from '#systems/machines/ship/tactics/gunner.ts';
import { NumberField } from '#ui/number-field.tsx';

const TOUCH = 'max-sm:min-h-11';

function Marking({ ship, part }: { ship: LiveFighter; part: ShipPart }): ReactElement {
  const { rules } = ship;
  const { key, name, role } = part;
  const { engine, hull } = rules.starships.criticals;
  const [failure, setFailure] = useState<number | undefined>(role === 'hull' ? hull.per : engine.per);
  const harms = harmsOf(ship).filter((harm) => harm.part === key);
  const has = (kind: string): boolean => harms.some((harm) => harm.kind === kind);
  const isGraded = role === 'engine' || role === 'hull' || isVitalPart(part);
  const foreseen = isGraded && !!failure && run(() => shipCritical(rules, { failure, part }), {}).result?.text;
  return (
    <div role="group" aria-label={`Damage to ${name}`} className="space-y-2">
      {harms.map(({ kind, effect }) => (
        <p key={kind} className="flex items-center justify-between gap-2 text-sm text-bad">
          {effect}.
          <CommandButton
            fighter={ship}
            sends={damageCommands.clear(key, kind)}
            variant="ghost"
            className={TOUCH}
            aria-label={`Clear: ${effect}`}
            title="With no repair: it was a mistake, or was mended in dock"
          >
            Clear
          </CommandButton>
        </p>
      ))}
      <div className="flex flex-wrap items-end gap-1.5">
        {isGraded && (
          <NumberField
            label="Check failed by"
            className="w-full sm:w-28"
            max={MOST_TYPED}
            value={failure}
            onChange={setFailure}
          />
        )}
        <CommandButton
          fighter={ship}
          sends={damageCommands.mark(key, failure ?? 0)}
          size="md"
          className={TOUCH}
          isLocked={isGraded ? !failure : has('damaged')}
        >
          Damage it
        </CommandButton>
        {role !== 'hull' && (
          <CommandButton
            fighter={ship}
            sends={damageCommands.breach(key)}
            size="md"
            className={TOUCH}
            isLocked={has('breached')}
          >
            Decompress it
          </CommandButton>
        )}
      </div>
      {(isGraded || !has('damaged')) && (
        <p className="text-xs text-muted">If damaged: {foreseen || criticalEffects(rules)[role]}</p>
      )}
    </div>
  );
}

/** What is wrong with the part that is picked on the diagram, and the ways to mark more. */
export function MarkHarm({ ship, part }: { ship: LiveFighter; part: string }): ReactElement | undefined {
  const picked = shipPart(ship, part);
  return picked && <Marking key={part} ship={ship} part={picked} />;
}
