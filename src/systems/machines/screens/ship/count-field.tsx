import { type ReactElement, useState } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { Stepper } from '#ui/stepper.tsx';
import { useHasError } from '#builder/screens/kit/problems-at.tsx';
import { change } from '#systems/machines/screens/viewed-machine.ts';

interface CountFieldProps {
  label: string;
  path: Path;
  /** What the file means by leaving it out. */
  usual: number;
  min?: number;
  max?: number;
  maxReason?: string;
  /** Beside it, until a limit has something to say. */
  note: string;
}

export function CountField({ label, path, usual, note, ...limit }: CountFieldProps): ReactElement {
  const [stopped, setStopped] = useState<string | null>(null);
  return (
    <div className="space-y-1" {...placeOf(path)}>
      <p className="text-xs font-medium text-muted">{label}</p>
      <div className="flex items-center gap-2">
        <Stepper
          label={label}
          value={readAt<number>(useCharacter(), path) ?? usual}
          invalid={useHasError(path)}
          onLimit={setStopped}
          onChange={(count) => change(`Change the ${label.toLowerCase()}`, path, count, usual)}
          {...limit}
        />
        <p role="status" className="text-xs text-muted">
          {stopped ?? note}
        </p>
      </div>
    </div>
  );
}
