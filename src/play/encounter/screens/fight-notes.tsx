import { memo, type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import type { Act } from '#play/encounter/participant.ts';
import { stages } from '#play/encounter/stages.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { TextArea } from '#ui/text-area.tsx';

/** The encounter's own notes, which start open if there are any. */
export const FightNotes = memo(function FightNotes({ notes = '', act }: { notes?: string; act: Act }): ReactElement {
  const [startsOpen] = useState(notes !== '');
  return (
    <div className="panel px-2.5">
      <Fold title="Notes" open={startsOpen}>
        <TextArea
          hideLabel
          label="Notes"
          rows={2}
          className="*:field-sizing-content *:max-h-32"
          maxLength={LIMITS.textLength}
          value={notes}
          onChange={({ target }) => act(stages.describe('notes', target.value))}
        />
      </Fold>
    </div>
  );
});
