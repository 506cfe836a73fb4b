import { type ReactElement, useState } from 'react';
import type { Edit } from '#core/advice/edit.ts';
import type { RevivalTrace } from '#play/vitals.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Dialog } from '#ui/dialog.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Citation } from '#sheet/screens/citation.tsx';
import { ExposureForm } from './exposure-form.tsx';
import { RevivalForm } from './revival-form.tsx';

interface HazardDialogProps {
  fighter: LiveFighter;
  onClose: () => void;
  /** Changes the character's build. Without it, what a revival costs is listed for the player to enter. */
  onEdit?: (edit: Edit) => RevivalTrace;
}

export function HazardDialog({ fighter, onClose, onEdit }: HazardDialogProps): ReactElement {
  const { list, revival } = fighter.rules.hazards;
  const [id, setId] = useState(list[0]!.id);
  const hazard = list.find((one) => one.id === id);
  const { summary, page, rulings } = hazard ?? revival;
  return (
    <Dialog open onOpenChange={onClose} title="Hazards" description={<bdi>{fighter.name}</bdi>}>
      <div className="flex flex-col gap-3 **:scroll-mb-20">
        <IdSelect label="Hazard" among={[...list, revival]} value={id} onChange={setId} />
        <p className="text-sm text-muted">
          {summary} <Citation page={page} rulings={rulings} />
        </p>
        {hazard ? (
          <ExposureForm key={id} fighter={fighter} hazard={hazard} onDone={onClose} />
        ) : (
          <RevivalForm fighter={fighter} onEdit={onEdit} onDone={onClose} />
        )}
      </div>
    </Dialog>
  );
}
